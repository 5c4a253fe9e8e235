/** Animations of the tiles that moved between two drawings of the board. */

import { element, prefersStillness } from "../dom.js";
import { centreOf } from "../gestures.js";
import { land } from "../tiles.js";

/** @import { GameEvent } from "./sent.js" */
/** @typedef {{tile: HTMLElement, letter: string, place: string, box: DOMRect}} TilePosition */

/** Tiles fly slowly enough to follow after a real move, and quickly in a preview. */
const MOVE_MS = 550;
const PREVIEW_MS = 200;
const STAGGER_MS = 35;
const DEAL_MS = 220;
const POINTS_MS = 1400;

/**
 * @param {HTMLElement} board
 * @returns {TilePosition[]}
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
 * Fly each newly placed tile from a place that lost the same letter. With none, it grows in place.
 * @param {TilePosition[]} before
 * @param {TilePosition[]} after
 * @param {GameEvent[]} events None for a preview. In a new round, trees are dealt afresh.
 */
export function showFlights(before, after, events) {
  if (prefersStillness() || (before.length === 0 && events.length === 0)) return;
  const duration = events.length > 0 ? MOVE_MS : PREVIEW_MS;
  const isNewRound = events.some(({ type }) => type === "RoundBegan");
  const departures = [...before];
  const take = (/** @type {(each: TilePosition) => boolean} */ matches) => {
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
 * Float the points up from the tile that earned them.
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
