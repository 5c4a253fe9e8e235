/** Letter tiles, and showing where one has come from. Their looks are in theme.css. */

import { element, prefersStillness } from "./dom.js";
import { centreOf } from "./gestures.js";

const FLIGHT_MS = 220;

/** @param {string} letter */
export function tile(letter) {
  return element("div", { class: "tile" }, letter);
}

/**
 * The tiles that a key stands for. É is an E and Œ is O and E, but in Spanish Ñ is its own tile,
 * and in Turkish i is İ.
 * @param {string} key
 * @param {Record<string, string>} spellings The table's.
 */
export function tilesFor(key, spellings) {
  const typed = key === "ß" ? "ẞ" : key.toUpperCase();
  return [...(spellings[key] ?? spellings[typed] ?? typed.normalize("NFD")[0])];
}

/**
 * Whether a key is the browser's. Polish types Ą with AltGr or Option, which can look like one.
 * @param {KeyboardEvent} event
 */
export function isShortcut({ key, altKey, ctrlKey, metaKey }) {
  const typesALetter = altKey && /^\p{Script=Latin}$/u.test(key) && !/[a-z]/i.test(key);
  return metaKey || ((altKey || ctrlKey) && !typesALetter);
}

/**
 * Slide an element into its place, from a box on the screen. A copy does the flying, so that
 * nothing clips it, and the element can be used at once.
 * @param {HTMLElement} arrived
 * @param {DOMRect} from
 * @param {number} [duration] In milliseconds.
 */
export function flyFrom(arrived, from, duration = FLIGHT_MS) {
  const to = arrived.getBoundingClientRect();
  if (prefersStillness() || to.width === 0) return;
  const copy = /** @type {HTMLElement} */ (arrived.cloneNode(true));
  const carrier = element("div", { class: "carried", "aria-hidden": "true", inert: "" }, copy);
  copy.removeAttribute("style");
  carrier.style.setProperty("--tile", `${to.width / 0.94}px`);
  const start = centreOf(from);
  const path = [
    `translate(${start.x - to.width / 2}px, ${start.y - to.height / 2}px)`,
    `translate(${to.left}px, ${to.top}px)`,
  ];
  const timing = { duration, easing: "ease-out" };
  arrived.animate({ opacity: [0, 0] }, timing);
  document.body.append(carrier);
  carrier.animate({ transform: path }, timing).onfinish = () => carrier.remove();
}

/**
 * Fly a copy of a tile from one box on the screen to another, growing or shrinking to fit it.
 * @param {Element} original
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {{duration: number, delay: number}} timing In milliseconds. It waits at the start.
 */
export function flyBetween(original, from, to, timing) {
  const side = Math.max(from.width, to.width);
  if (prefersStillness() || side === 0) return;
  const copy = original.cloneNode(true);
  const carrier = element("div", { class: "carried", "aria-hidden": "true", inert: "" }, copy);
  carrier.style.setProperty("--tile", `${side / 0.94}px`);
  const path = [from, to].map((box) => {
    const { x, y } = centreOf(box);
    return `translate(${x - side / 2}px, ${y - side / 2}px) scale(${box.width / side})`;
  });
  document.body.append(carrier);
  const flight = carrier.animate({ transform: path }, { ...timing, easing: "ease", fill: "both" });
  flight.onfinish = () => carrier.remove();
}

/**
 * As `flyBetween`, to a tile that stays unseen until its copy lands.
 * @param {Element} arrived
 * @param {DOMRect} from
 * @param {{duration: number, delay: number}} timing
 */
export function land(arrived, from, timing) {
  if (prefersStillness()) return;
  flyBetween(arrived, from, arrived.getBoundingClientRect(), timing);
  arrived.animate({ opacity: [0, 0] }, timing.delay + timing.duration);
}

/**
 * The letters of `pile`, less one of each of `letters`. Null if it lacks any.
 * @param {string[]} pile
 * @param {Iterable<string>} letters
 */
export function without(pile, letters) {
  const left = [...pile];
  for (const letter of letters) {
    const at = left.indexOf(letter);
    if (at < 0) return null;
    left.splice(at, 1);
  }
  return left;
}
