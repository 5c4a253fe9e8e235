/** Tiles that follow a finger or the mouse, and what is under them when they are let go. */

import { element } from "../dom.js";
import { isInside } from "../gestures.js";
import { tile } from "../tiles.js";
import { CENTRE, columnOf, rowOf } from "./cells.js";
import { SIDE } from "./grid.js";

/** @import { Drag, Point, Touch } from "../gestures.js" */
/** @import { Grid } from "./cells.js" */
/** @import { GridView } from "./grid.js" */

/**
 * @typedef {object} Destinations
 * @property {GridView} grid
 * @property {(cell: number) => void} dropOnCell With the cell that the held tile lands on.
 * @property {Map<HTMLElement, (at: Point) => void>} others Such as the hand, and Dump.
 * @property {(cells: number[]) => void} over Told which cells the tiles are over, as that changes.
 * @property {() => void} ended
 */

/** How far above a finger the tiles ride on the grid, so that it hides neither them nor a cell. */
const CLEAR_OF_FINGER = 52;
/** A tile that overshoots the lowest row by this much goes nowhere, rather than to Dump. */
const OVERSHOOT = 10;
const SMALLEST_CARRIED = 36;

/**
 * @param {Grid} tiles The first is the one that is held. The rest keep their places round it.
 * @param {Touch} touch
 * @param {Destinations} destinations
 * @returns {Drag}
 */
export function dragTiles(tiles, touch, { grid, dropOnCell, others, over, ended }) {
  grid.camera.stop();
  const [held] = tiles.keys();
  const onGrid = SIDE * grid.camera.at.scale;
  const carrier = carry(tiles, tiles.size === 1 ? Math.max(onGrid, SMALLEST_CARRIED) : onGrid);
  const fullLift = touch.isFinger ? CLEAR_OF_FINGER : 0;
  let isOnGrid = isInside(grid.element.getBoundingClientRect(), touch.start);
  /** @type {number | HTMLElement | null} */
  let target = null;
  grid.element.classList.add("dragging");
  // A tile from the hand has no cell of its own, so its square starts from the centre.
  const start = tiles.size === 1 ? CENTRE : held;
  const cellsAt = (/** @type {number} */ cell) => [...tiles.keys()].map((c) => c - held + cell);
  grid.mark("target", cellsAt(start));
  grid.slideMarking("target", start, null);

  /**
   * Tiles land where they are drawn. They rise once the finger is on the grid, and stay up while it
   * goes below the grid to bring them to the lowest row. Anywhere else they are under the finger.
   * @param {Point} pointer
   */
  function follow(pointer) {
    const window = grid.element.getBoundingClientRect();
    const below = isOnGrid && touch.isFinger ? fullLift + OVERSHOOT : 0;
    const reach = new DOMRect(window.x, window.y, window.width, window.height + below);
    isOnGrid = isInside(reach, pointer);
    const isUnder = (/** @type {HTMLElement} */ each) =>
      isInside(each.getBoundingClientRect(), pointer);
    if (!isOnGrid) return [...others.keys()].find(isUnder) ?? null;
    const carried = { x: pointer.x, y: pointer.y - fullLift };
    return isInside(window, carried) ? grid.cellAt(carried, window) : null;
  }

  /** @param {number | HTMLElement | null} found */
  function aimAt(found) {
    if (found === target) return;
    target = found;
    const cell = typeof found === "number" ? found : null;
    grid.slideMarking("target", start, cell);
    over(cell === null ? [] : cellsAt(cell));
    for (const each of others.keys()) each.classList.toggle("aimed-at", each === found);
  }

  function end() {
    aimAt(null);
    grid.mark("target", []);
    carrier.remove();
    grid.element.classList.remove("dragging");
    ended();
  }

  return {
    move(pointer) {
      aimAt(follow(pointer));
      const lift = isOnGrid ? fullLift : 0;
      carrier.style.transform = `translate(${pointer.x}px, ${pointer.y - lift}px)`;
    },
    drop(pointer) {
      const found = follow(pointer);
      if (typeof found === "number") dropOnCell(found);
      else if (found) others.get(found)?.(pointer);
      end();
    },
    cancel: end,
  };
}

/**
 * @param {Grid} tiles
 * @param {number} side
 */
function carry(tiles, side) {
  const [held] = tiles.keys();
  const carrier = element("div", { class: "carried in-hand", "aria-hidden": "true" });
  carrier.style.setProperty("--tile", `${side}px`);
  for (const [cell, letter] of tiles) {
    const { style } = carrier.appendChild(tile(letter));
    style.left = `${(columnOf(cell) - columnOf(held) - 0.5) * side}px`;
    style.top = `${(rowOf(cell) - rowOf(held) - 0.5) * side}px`;
  }
  return document.body.appendChild(carrier);
}
