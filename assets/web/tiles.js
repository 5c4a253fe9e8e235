/** Letter tiles, and showing where one has come from. Their looks are in theme.css. */

import { element, prefersStillness } from "./dom.js";
import { centreOf } from "./gestures.js";

const FLIGHT_MS = 220;

/** @param {string} letter */
export function tile(letter) {
  return element("div", { class: "tile" }, letter);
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
