/** Tiles in their groups' colours, and the other small things that the board is drawn with. */

import { button, element, spokenAs } from "../dom.js";
import { msg } from "../messages.js";
import { redraw as redrawIfChanged } from "../redraw.js";
import { tile } from "../tiles.js";

/** The CSS class of each group's mark. */
const MARKS = ["circle", "triangle", "square", "diamond", "star"];
/** What a screen reader calls each mark. */
const MARK_NAMES = [msg("circle"), msg("triangle"), msg("square"), msg("diamond"), msg("star")];
/** The compost's name as a destination, where a line has its number. */
export const COMPOST = "c";

/**
 * @param {string} letter
 * @param {string[]} groups
 * @param {string} [place] The tile's location. Changes to it are animated: see flights.js.
 */
export function groupTile(letter, groups, place) {
  const made = tile(letter);
  made.classList.add(MARKS[groups.findIndex((letters) => letters.includes(letter))]);
  if (place) made.dataset.place = place;
  return made;
}

/** @param {string} [place] */
export function minusOneTile(place) {
  const made = tile("–1");
  made.classList.add("minus-one");
  if (place) made.dataset.place = place;
  return made;
}

/**
 * A button with a key, by which `redraw` restores its focus. A double tap presses it only once.
 * @param {string} key
 * @param {string} label
 * @param {() => void} onPress
 * @param {...Element} drawn Shown instead of the label, which screen readers still get.
 */
export function control(key, label, onPress, ...drawn) {
  const made = button(label, onPress, "once");
  made.dataset.key = key;
  if (drawn.length > 0) made.replaceChildren(...spokenAs(label, ...drawn));
  return made;
}

/**
 * Replace an element's children if `subject` has changed, and keep the focused button focused.
 * @param {Element} target
 * @param {unknown} subject
 * @param {() => Node[]} draw
 * @returns {boolean} Whether the children were replaced.
 */
export function redraw(target, subject, draw) {
  const key = target.querySelector(":focus")?.getAttribute("data-key");
  if (!redrawIfChanged(target, subject, draw)) return false;
  if (key) [...target.querySelectorAll("button")].find((each) => each.dataset.key === key)?.focus();
  return true;
}

/** @param {Iterable<string>} letters */
export function spelled(letters) {
  return [...letters].join(" ");
}

/** @param {string[]} groups */
export function legend(groups) {
  const entries = groups.map((letters, group) => {
    const chip = element("span", { class: `tile chip ${MARKS[group]}`, role: "img" });
    chip.ariaLabel = MARK_NAMES[group];
    return element("span", {}, chip, letters);
  });
  return element("p", { class: "legend" }, ...entries);
}
