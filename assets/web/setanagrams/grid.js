/** The shared grid: a button for each cell, with tiles as large as there is room for. */

import { element, prefersStillness } from "../dom.js";
import { msg } from "../messages.js";
import { tile } from "../tiles.js";

/** @import { Grid } from "./sent.js" */
/** @import { Pick } from "./spelling.js" */
/** @typedef {{letter: string, box: DOMRect}} RemovedTile A tile, and where it was drawn. */

const LARGEST_TILE = 130;
/** Columns that would make the tiles smaller than this are laid out under the others instead. */
const SMALLEST_TILE = 41;
const DEAL_MS = 200;
const DEAL_STAGGER_MS = 15;

export class GridView {
  /** @type {HTMLButtonElement[]} */
  #cells = [];
  /** @type {Grid | null} */
  #shown = null;
  #field = element("div", { class: "field" });
  element = element(
    "div",
    { class: "grid", role: "group", "aria-label": msg("The grid") },
    this.#field,
  );

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const observer = new ResizeObserver(() => this.#layOut());
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /**
   * The cell that holds an element. Null if the tile has left the grid since it was touched.
   * @param {Element} target
   */
  cellOf(target) {
    const cell = this.#cells.findIndex((each) => each.contains(target));
    return cell < 0 ? null : cell;
  }

  /**
   * @param {Grid} grid
   * @returns {RemovedTile[]}
   */
  show(grid) {
    const isNewDeal = grid.number !== this.#shown?.number;
    const isKept = (/** @type {number} */ cell) =>
      (grid.cells[cell] ?? null) === (this.#shown?.cells[cell] ?? null) &&
      !(isNewDeal && grid.fresh.includes(cell));
    const gone = this.#cells.flatMap(({ firstElementChild: old }, cell) =>
      old && !isKept(cell)
        ? { letter: old.textContent ?? "", box: old.getBoundingClientRect() }
        : [],
    );
    for (const spare of this.#cells.splice(grid.cells.length)) spare.remove();
    let dealt = 0;
    grid.cells.forEach((letter, cell) => {
      const holder = (this.#cells[cell] ??= this.#field.appendChild(element("button")));
      if (!isKept(cell)) holder.replaceChildren(...(letter ? [dealtTile(letter, dealt++)] : []));
      holder.firstElementChild?.classList.toggle("fresh", grid.fresh.includes(cell));
      holder.ariaLabel = letter ?? msg("Empty");
    });
    const isReshaped = grid.cells.length !== this.#shown?.cells.length;
    this.#shown = grid;
    if (isReshaped) this.#layOut();
    return gone;
  }

  /**
   * @param {Pick[]} picks
   * @param {boolean} canPlay
   */
  mark(picks, canPlay) {
    this.#cells.forEach((holder, cell) => {
      holder.ariaPressed = String(picks.some((pick) => pick.cell === cell));
      holder.disabled = !canPlay || !holder.firstChild;
    });
  }

  #layOut() {
    if (!this.#shown) return;
    const { rows, cells } = this.#shown;
    const { clientWidth: width, clientHeight: height } = this.element;
    const columns = cells.length / rows;
    const sizeWith = (/** @type {number} */ across) =>
      Math.min(width / across, height / Math.ceil(cells.length / across), LARGEST_TILE);
    let across = columns;
    for (let fewer = columns - 1; fewer > 0 && sizeWith(across) < SMALLEST_TILE; fewer--) {
      if (sizeWith(fewer) > sizeWith(across)) across = fewer;
    }
    this.#field.style.setProperty("--tile", `${Math.floor(sizeWith(across))}px`);
    this.#cells.forEach((holder, cell) => {
      const isInItsColumn = cell < rows * across;
      const row = isInItsColumn ? cell % rows : Math.floor(cell / across);
      const column = isInItsColumn ? Math.floor(cell / rows) : cell % across;
      holder.style.gridArea = `${row + 1} / ${column + 1}`;
    });
  }
}

/**
 * @param {string} letter
 * @param {number} order The tile's place among those that arrive together.
 */
function dealtTile(letter, order) {
  const made = tile(letter);
  const timing = { duration: DEAL_MS, delay: order * DEAL_STAGGER_MS };
  if (!prefersStillness()) made.animate({ scale: [0, 1] }, { ...timing, fill: "backwards" });
  return made;
}
