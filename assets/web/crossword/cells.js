/** The geometry of a grid. A cell is `row * 1000 + column`, as on the server. */

import { msg } from "../messages.js";

/** @typedef {Map<number, string>} Grid Each tile's letter, by its cell. */

export const ACROSS = 1;
export const DOWN = 1000;
/** M13, over which a first word lies. */
export const CENTRE = 113_112;

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / DOWN);
/** @param {number} cell */
export const columnOf = (cell) => cell % DOWN;
/** @param {number} cell */
export const neighbours = (cell) => [cell + ACROSS, cell - ACROSS, cell + DOWN, cell - DOWN];

/**
 * A cell's name in chat, such as H8.
 * @param {number} cell
 */
export function cellName(cell) {
  const column = columnOf(cell) - 74;
  const prefix = ["Z", "", "A", "B"][Math.floor(column / 26)] ?? "";
  return `${prefix}${String.fromCharCode(65 + (column % 26))}${rowOf(cell) % 100}`;
}

/**
 * @param {Record<string, string>} tiles
 * @returns {Grid}
 */
export function toGrid(tiles) {
  return new Map(Object.entries(tiles).map(([cell, letter]) => [Number(cell), letter]));
}

/**
 * The unbroken line of tiles through a cell.
 * @param {Grid} grid
 * @param {number} cell
 * @param {number} step
 */
export function lineThrough(grid, cell, step) {
  while (grid.has(cell - step)) cell -= step;
  const cells = [];
  for (; grid.has(cell); cell += step) cells.push(cell);
  return cells;
}

/**
 * All the tiles that are joined to a cell.
 * @param {Grid} grid
 * @param {number} cell
 */
export function blockAround(grid, cell) {
  const found = new Set([cell]);
  for (const each of found) {
    for (const next of neighbours(each)) if (grid.has(next)) found.add(next);
  }
  return [...found];
}

/**
 * Where a cell goes when across and down change places round a pivot. Words still read forwards.
 * @param {number} cell
 * @param {number} pivot
 */
export function turned(cell, pivot) {
  return pivot + (columnOf(cell) - columnOf(pivot)) * DOWN + (rowOf(cell) - rowOf(pivot));
}

/**
 * The first and last rows and columns that hold any of some cells.
 * @param {number[]} cells
 */
export function extent(cells) {
  const [rows, columns] = [cells.map(rowOf), cells.map(columnOf)];
  return {
    left: Math.min(...columns),
    right: Math.max(...columns),
    top: Math.min(...rows),
    bottom: Math.max(...rows),
  };
}

/**
 * The grid in words, for a screen reader.
 * @param {Grid} grid
 */
export function inWords(grid) {
  const said = [];
  for (const cell of [...grid.keys()].sort()) {
    for (const step of [ACROSS, DOWN]) {
      if (grid.has(cell - step) || !grid.has(cell + step)) continue;
      const letters = lineThrough(grid, cell, step).map((each) => grid.get(each));
      const values = { word: letters.join(""), cell: cellName(cell) };
      if (step === ACROSS) said.push(msg("{word} at {cell} across", values));
      else said.push(msg("{word} at {cell} down", values));
    }
    if (!neighbours(cell).some((each) => grid.has(each))) {
      said.push(msg("{letter} at {cell}", { letter: grid.get(cell) ?? "", cell: cellName(cell) }));
    }
  }
  return said.join(", ") || msg("No tiles yet");
}
