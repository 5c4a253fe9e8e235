/** Showing how tiles have moved between two drawings of the board. */

import { element, prefersStillness } from "../dom.js";
import { centreOf } from "../gestures.js";
import { land } from "../tiles.js";

/** @typedef {{tile: HTMLElement, letter: string, place: string, box: DOMRect}} Sighting */

const STAGGER_MS = 35;
const DEAL_MS = 220;
const POINTS_MS = 1400;

/**
 * @param {HTMLElement} board
 * @returns {Sighting[]}
 */
export function whereTilesAre(board) {
  const tiles = /** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll("[data-place]"));
  return [...tiles].map((tile) => ({
    tile,
    letter: tile.textContent ?? "",
    place: tile.dataset.place ?? "",
    box: tile.getBoundingClientRect(),
  }));
}

/**
 * A tile that is new to its place flies from where its letter has gone. Any other is dealt.
 * @param {Sighting[]} before
 * @param {Sighting[]} after
 * @param {{duration: number, isNewRound: boolean}} manner A new round's trees come from the supply.
 */
export function showFlights(before, after, { duration, isNewRound }) {
  if (prefersStillness()) return;
  const departures = [...before];
  const take = (/** @type {(each: Sighting) => boolean} */ matches) => {
    const at = departures.findIndex(matches);
    return at < 0 ? null : departures.splice(at, 1)[0];
  };
  const arrivals = after.filter(
    ({ letter, place }) => !take((each) => each.letter === letter && each.place === place),
  );
  arrivals.forEach(({ tile, letter, place }, order) => {
    const isDealt = isNewRound && place.startsWith("source");
    const from = isDealt ? null : take((each) => each.letter === letter);
    const delay = order * STAGGER_MS;
    if (from) land(tile, from.box, { duration, delay });
    else tile.animate({ scale: [0, 1] }, { duration: DEAL_MS, delay, fill: "backwards" });
  });
}

/**
 * Points rise from the tile that earned them.
 * @param {Element} tile
 * @param {number} points
 */
export function showPoints(tile, points) {
  if (prefersStillness()) return;
  const { x, y } = centreOf(tile.getBoundingClientRect());
  const label = element("div", { class: "carried earned", "aria-hidden": "true" }, `+${points}`);
  const transform = [y, y - 36].map((top) => `translate(${x}px, ${top}px) translate(-50%, -100%)`);
  document.body.append(label);
  label.animate({ transform, opacity: [0, 1, 1, 1, 0] }, POINTS_MS).onfinish = () => label.remove();
}
