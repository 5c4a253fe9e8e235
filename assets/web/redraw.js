/** Drawing a part of a board again only when it has changed, so that it keeps its focus. */

import { markdown } from "./markdown.js";

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Replace an element's children, unless they would be the same.
 * @param {Element} target
 * @param {unknown} facts Everything that the children depend on.
 * @param {() => (Node | string)[]} draw
 * @returns {boolean} Whether the children were replaced.
 */
export function redraw(target, facts, draw) {
  const wanted = JSON.stringify(facts);
  if (drawnFrom.get(target) === wanted) return false;
  drawnFrom.set(target, wanted);
  target.replaceChildren(...draw());
  return true;
}

/**
 * Show one line of Markdown with no paragraph around it, as in a bold number and what it counts.
 * @param {Element} target
 * @param {string} line
 */
export function setInline(target, line) {
  redraw(target, line, () => [...markdown(line)[0].childNodes]);
}
