/** What the player has picked, and the move that each gesture makes of it. It draws nothing. */

import { ACROSS, CENTRE, DOWN, blockAround, lineThrough, neighbours, turned } from "./cells.js";
import { Cursor } from "./cursor.js";

/** @import { Grid } from "./cells.js" */
/** @import { Tagged } from "../protocol.js" */

export class Editor {
  /** @type {Grid} As it is shown, with any unconfirmed moves. */
  grid = new Map();
  /** @type {string[]} */
  hand = [];
  /** @type {Cursor | null} Where the next letter is spelled. */
  cursor = null;
  /** @type {number[]} Selected tiles on the grid. The first is the one that was picked. */
  selection = [];
  /** The selection has been slid or turned. A tap elsewhere now lets go of it. */
  hasMovedSelection = false;
  /** @type {HTMLElement | null} A selected tile in the hand. */
  held = null;
  #play;

  /** @param {(move: Tagged) => void} play */
  constructor(play) {
    this.#play = play;
  }

  clear() {
    this.cursor = this.held = null;
    this.selection = [];
    this.hasMovedSelection = false;
  }

  /**
   * An empty cell gets the cursor. Another tap turns that, and a third takes it away.
   * @param {number} cell
   */
  tapEmptyCell(cell) {
    const likely = this.#likelyStep(cell);
    if (this.cursor?.cell !== cell) this.putCursor(cell, likely);
    else if (this.cursor.step === likely) this.turn();
    else this.clear();
  }

  /**
   * Each tap selects more: the tile, each word through it, and then its block.
   * @param {number} cell
   */
  tapTile(cell) {
    const choices = this.#selectionsFrom(cell);
    const isAgain = this.selection[0] === cell;
    const current = isAgain ? choices.findIndex((each) => same(each, this.selection)) : -1;
    this.clear();
    this.selection = choices[current + 1] ?? [];
  }

  /** Select the word through the picked tile, or if that is selected, the one that crosses it. */
  selectWord() {
    const words = this.#wordsThrough(this.selection[0]);
    this.selection = words.find((word) => !same(word, this.selection)) ?? this.selection;
  }

  selectBlock() {
    this.selection = blockAround(this.grid, this.selection[0]);
  }

  /**
   * @param {number} cell
   * @param {number} step
   */
  putCursor(cell, step) {
    this.clear();
    return (this.cursor = new Cursor(this, cell, step));
  }

  /**
   * Type a letter. With a tile picked, the new word crosses the word that the tile is in.
   * @param {string} letter
   * @returns {boolean} False if the player has no such tile.
   */
  type(letter) {
    const [picked] = this.selection;
    if (picked) this.putCursor(picked, this.#touches(picked, ACROSS) ? DOWN : ACROSS);
    if (this.cursor) return this.cursor.type(letter);
    const cursor = this.putCursor(CENTRE - 2, ACROSS);
    // Nobody chose this cell, so a tile on it isn't one to cross.
    cursor.isAtStart = false;
    return cursor.type(letter);
  }

  backspace() {
    if (this.cursor) this.cursor.backspace();
    else this.takeBack();
  }

  /** What is picked, as JSON. */
  get draft() {
    return { cursor: this.cursor, selection: this.selection };
  }

  /** @param {Editor["draft"]} draft From before a reload. The grid may have changed since. */
  restore({ cursor, selection }) {
    this.selection = selection.filter((cell) => this.grid.has(cell));
    if (!cursor) return;
    const restored = this.putCursor(cursor.cell, cursor.step);
    if (cursor.laid.every((cell) => this.grid.has(cell))) Object.assign(restored, cursor);
  }

  /**
   * Lay a tile from the hand. One that is there goes to the hand.
   * @param {string} letter
   * @param {number} cell
   */
  lay(letter, cell) {
    this.clear();
    if (this.grid.get(cell) !== letter) this.shift([], new Map([[cell, letter]]));
  }

  /**
   * Move tiles. One swaps with a tile that it lands on. Several send such tiles to the hand.
   * @param {number[]} cells
   * @param {(cell: number) => number} destination
   */
  move(cells, destination) {
    const laid = new Map(cells.map((cell) => [destination(cell), this.grid.get(cell) ?? ""]));
    if (cells.every((cell) => destination(cell) === cell)) return;
    const displaced = this.grid.get(destination(cells[0]));
    if (cells.length === 1 && displaced) laid.set(cells[0], displaced);
    this.clear();
    if (cells.length > 1) this.selection = cells.map(destination);
    this.hasMovedSelection = true;
    this.shift(cells, laid);
  }

  /** Turn the cursor or the selection, from across to down or back. */
  turn() {
    const [pivot] = this.selection;
    if (this.cursor) this.cursor.turn();
    else this.move(this.selection, (cell) => turned(cell, pivot));
  }

  /**
   * Take tiles into the hand. A word leaves behind the tiles that other words use.
   * @param {number[]} cells
   */
  takeBack(cells = this.selection) {
    const staysPut = (/** @type {number} */ cell) => this.grid.has(cell) && !cells.includes(cell);
    const own = cells.filter((cell) => !neighbours(cell).some(staysPut));
    this.clear();
    if (cells.length > 0) this.shift(own.length > 0 ? own : cells, new Map());
  }

  /**
   * @param {number[]} from
   * @param {Grid} laid
   * @param {boolean} [continues] It is more of the word that the last move was spelling.
   */
  shift(from, laid, continues = false) {
    const cells = [...from, ...laid.keys()].filter((cell) => this.grid.has(cell));
    const lifted = Object.fromEntries(cells.map((cell) => [cell, this.grid.get(cell)]));
    this.#play({ type: "Shift", lifted, laid: Object.fromEntries(laid), continues });
  }

  /** @param {number} cell Beside a word that runs across, the next one most likely runs down. */
  #likelyStep(cell) {
    return this.#touches(cell, DOWN) && !this.#touches(cell, ACROSS) ? DOWN : ACROSS;
  }

  /**
   * @param {number} cell
   * @param {number} step
   */
  #touches(cell, step) {
    return this.grid.has(cell - step) || this.grid.has(cell + step);
  }

  /** @param {number} cell */
  #wordsThrough(cell) {
    return [ACROSS, DOWN]
      .map((step) => [...new Set([cell, ...lineThrough(this.grid, cell, step)])])
      .filter((word) => word.length > 1);
  }

  /** @param {number} cell */
  #selectionsFrom(cell) {
    const all = [[cell], ...this.#wordsThrough(cell), blockAround(this.grid, cell)];
    return all.filter((each, number) => all.findIndex((other) => same(each, other)) === number);
  }
}

/**
 * @param {number[]} one
 * @param {number[]} other
 */
function same(one, other) {
  return one.length === other.length && one.every((cell) => other.includes(cell));
}
