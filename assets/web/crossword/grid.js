/** The large grid: its tiles and marks, and keeping them in view. */

import { Camera } from "../camera.js";
import { element, setText } from "../dom.js";
import { tile } from "../tiles.js";
import { ACROSS, CENTRE, DOWN, columnOf, extent, inWords, rowOf } from "./cells.js";

/** @import { Point } from "../gestures.js" */
/** @import { Grid } from "./cells.js" */

/** A cell's side in the world, which is its size on the screen at a scale of 1. */
export const SIDE = 48;
const SCALES = { least: 0.25, most: 1.6 };
const LARGEST_FITTED = 1.1;
/** An empty grid shows about this many cells each way from its centre. */
const LEAST_REACH = 3;
/** Below this scale, tiles are hard to pick, and any room that comes free is worth a jump. */
const CRAMPED = 0.6;

export class GridView {
  /** @type {Map<number, HTMLElement>} */
  #tiles = new Map();
  /** @type {Map<string, HTMLElement>} Outlines, drop targets and the like, by name. */
  #markings = new Map();
  /** @type {number[]} All that should be in view. */
  #subject = [];
  #world = element("div", { class: "world", "aria-hidden": "true" });
  #cursor = element("div", { class: "cursor" });
  #words = element("p", { class: "spoken", id: "grid-words" });
  element = element("div", { class: "grid", role: "application", tabindex: "0", "data-pans": "" });
  camera = new Camera(this.element, SCALES, ({ x, y, scale }) => {
    this.#world.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    this.element.style.backgroundPosition = `${x}px ${y}px`;
    this.element.style.backgroundSize = `${SIDE * scale}px ${SIDE * scale}px`;
  });

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#world.append(this.#cursor);
    this.element.append(this.#world, this.#words);
    this.element.setAttribute("aria-describedby", "grid-words grid-keys");
    let [width, height] = [0, 0];
    const resizes = new ResizeObserver(() => {
      // A change of height alone is the hand or a notice. That mustn't make the tiles jump.
      const { clientWidth, clientHeight } = this.element;
      const isCramped = this.camera.at.scale < CRAMPED && !this.camera.movedByHand;
      const isDragging = this.element.classList.contains("dragging");
      if (width !== clientWidth) this.fit(true);
      else if (clientHeight > height && isCramped && !isDragging) this.fit();
      else this.keepInView(null);
      [width, height] = [clientWidth, clientHeight];
    });
    resizes.observe(this.element);
    signal.addEventListener("abort", () => resizes.disconnect());
  }

  /**
   * @param {Grid} grid
   * @param {number[]} outline
   * @returns {{added: HTMLElement[], removed: {letter: string, box: DOMRect}[]}}
   */
  show(grid, outline) {
    const gone = [...this.#tiles].filter(([cell, shown]) => grid.get(cell) !== shown.textContent);
    const removed = gone.map(([, shown]) => ({
      letter: shown.textContent,
      box: shown.getBoundingClientRect(),
    }));
    for (const [cell, shown] of gone) {
      shown.remove();
      this.#tiles.delete(cell);
    }
    const added = [];
    for (const [cell, letter] of grid) {
      if (this.#tiles.has(cell)) continue;
      const made = this.#world.appendChild(placed(tile(letter), cell));
      this.#tiles.set(cell, made);
      added.push(made);
    }
    this.mark("outline", outline);
    this.#subject = [...grid.keys(), ...outline];
    if (added.length + removed.length > 0 || grid.size === 0) setText(this.#words, inWords(grid));
    return { added, removed };
  }

  /**
   * Give a look to the tiles on these cells, and take it from the rest.
   * @param {"bad" | "loose" | "selected" | "lifted"} look
   * @param {number[]} cells
   */
  setLook(look, cells) {
    const wanted = new Set(cells);
    for (const [cell, shown] of this.#tiles) shown.classList.toggle(look, wanted.has(cell));
  }

  /**
   * Draw a square on each of these cells, in place of those last drawn under this name.
   * @param {string} name Its first word is the squares' class.
   * @param {number[]} cells
   * @param {string} [label]
   */
  mark(name, cells, label = "") {
    let layer = this.#markings.get(name);
    if (!layer) {
      layer = this.#world.appendChild(element("div", { class: name.split(" ")[0] }));
      this.#markings.set(name, layer);
    }
    if (layer.dataset.cells === String(cells)) return;
    layer.dataset.cells = String(cells);
    layer.replaceChildren(...cells.map((cell) => placed(element("div"), cell)));
    layer.firstElementChild?.setAttribute("data-label", label);
  }

  /**
   * Show a marking as if the cell `from` were at `to`. Unlike marking afresh, this paints nothing.
   * @param {string} name
   * @param {number} from
   * @param {number | null} to Null hides it.
   */
  slideMarking(name, from, to) {
    const { style } = /** @type {HTMLElement} */ (this.#markings.get(name));
    style.opacity = to === null ? "0" : "1";
    if (to === null) return;
    const [columns, rows] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
    style.transform = `translate(${columns * SIDE}px, ${rows * SIDE}px)`;
  }

  /** @param {{cell: number, step: number} | null} cursor */
  showCursor(cursor) {
    this.#cursor.hidden = !cursor;
    if (cursor) setText(placed(this.#cursor, cursor.cell), cursor.step === ACROSS ? "→" : "↓");
  }

  /**
   * @param {Point} point On the screen.
   * @param {DOMRect} [window]
   */
  cellAt(point, window) {
    const { x, y } = this.camera.toWorld(point, window);
    return Math.floor(y / SIDE) * DOWN + Math.floor(x / SIDE);
  }

  /** Show the whole grid, with room to build on every side. */
  fit(atOnce = false) {
    const reach = LEAST_REACH * (ACROSS + DOWN);
    const cells = this.#subject.length > 0 ? this.#subject : [CENTRE - reach, CENTRE + reach];
    this.camera.fit(boxAround(cells, 1.6), LARGEST_FITTED, atOnce);
  }

  /**
   * Move the view only when needed. Once the player has panned it, it follows only `focus`.
   * @param {number | null} focus The cell where they are working.
   */
  keepInView(focus) {
    const cells = focus === null ? this.#subject : [...this.#subject, focus];
    if (this.element.classList.contains("dragging") || cells.length === 0) return;
    if (this.camera.movedByHand) {
      if (focus !== null) this.camera.reveal(boxAround([focus], 1));
    } else if (!this.camera.shows(boxAround(cells, 0.8))) {
      this.camera.fit(boxAround(cells, 1.6), LARGEST_FITTED);
    }
  }
}

/**
 * @param {HTMLElement} square
 * @param {number} cell
 */
function placed(square, cell) {
  square.style.left = `${columnOf(cell) * SIDE}px`;
  square.style.top = `${rowOf(cell) * SIDE}px`;
  square.dataset.cell = String(cell);
  return square;
}

/**
 * @param {number[]} cells
 * @param {number} margin In cells.
 */
function boxAround(cells, margin) {
  const { left, top, right, bottom } = extent(cells);
  return {
    left: (left - margin) * SIDE,
    top: (top - margin) * SIDE,
    right: (right + 1 + margin) * SIDE,
    bottom: (bottom + 1 + margin) * SIDE,
  };
}
