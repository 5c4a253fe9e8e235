/** Where things are in the island's drawing, which has the same dimensions as the picture in chat. */

/** @import { Point } from "../gestures.js" */
/** @import { Island, Placement } from "./sent.js" */

/** The length of a hex's side. */
export const SIDE = 104;
export const WHOLE_ISLAND = { left: -484, top: -470, right: 484, bottom: 470 };

/** @param {[number, number]} place In halves of a hex's width, and halves of its side. */
export function pointOf([x, y]) {
  return { x: (x * SIDE * Math.sqrt(3)) / 2, y: (y * SIDE) / 2 };
}

/**
 * An edge's two ends: the left one first, or for a vertical edge, the top one.
 * @param {Island} island
 * @param {number} edge
 */
export function endsOf(island, edge) {
  const ends = island.edges[edge].map((corner) => ({ corner, ...pointOf(island.corners[corner]) }));
  return ends.sort((one, other) => one.x - other.x || one.y - other.y);
}

/**
 * @param {Island} island
 * @param {Placement["kind"]} kind
 * @param {number} at
 * @returns {Point}
 */
export function middleOf(island, kind, at) {
  if (kind === "hex") return pointOf(island.hexes[at].centre);
  if (kind === "corner") return pointOf(island.corners[at]);
  const [one, other] = endsOf(island, at);
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}

/**
 * @template T
 * @param {T[]} things
 * @param {(thing: T) => Point} where
 * @param {Point} point
 * @param {number} reach
 * @returns {T | undefined}
 */
export function nearest(things, where, point, reach) {
  const distance = (/** @type {T} */ thing) =>
    Math.hypot(where(thing).x - point.x, where(thing).y - point.y);
  const inReach = things.filter((thing) => distance(thing) <= reach);
  return inReach.sort((one, other) => distance(one) - distance(other))[0];
}

/** @param {Point} point */
export function translation({ x, y }) {
  return `translate(${x} ${y})`;
}
