/** Drawing a part of the board again only when it has changed, so that it keeps its focus. */

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * @param {Element} container
 * @param {unknown} facts Everything that the content depends on.
 * @param {() => (Node | string)[]} draw
 */
export function redraw(container, facts, draw) {
  const wanted = JSON.stringify(facts);
  if (drawnFrom.get(container) === wanted) return;
  drawnFrom.set(container, wanted);
  container.replaceChildren(...draw());
}
