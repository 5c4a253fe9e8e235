/** Spelling a word in one go: where the next letter goes, and what has been laid so far. */

import { without } from "../tiles.js";
import { ACROSS, DOWN, columnOf, rowOf } from "./cells.js";

/** @import { Grid } from "./cells.js" */

/**
 * @typedef {object} Tiles What a cursor works on.
 * @property {Grid} grid
 * @property {string[]} hand
 * @property {(from: number[], laid: Grid, continues: boolean) => void} shift
 */

/** The typing cursor. Public fields hold all its state, so that it can be saved as JSON. */
export class Cursor {
  /** @type {number[]} The cells of this word's own tiles. One Undo takes them all back. */
  laid = [];
  /** Tiles that the cursor has just jumped. Typing their letters lays nothing. */
  jumped = "";
  /** Whether the cursor is where the player put it. If on a tile, the word will cross that. */
  isAtStart = true;
  /** @type {string[]} What has been typed of such a word, before that tile's letter. */
  head = [];
  #tiles;

  /**
   * @param {Tiles} tiles
   * @param {number} cell
   * @param {number} step
   */
  constructor(tiles, cell, step) {
    this.#tiles = tiles;
    this.cell = cell;
    this.step = step;
  }

  /**
   * Lay a letter from the hand, and go on to the next empty cell.
   * @param {string} letter
   */
  spell(letter) {
    const { grid } = this.#tiles;
    while (grid.has(this.cell)) this.#advance();
    const laid = new Map([[this.cell, letter]]);
    this.#advance();
    for (; grid.has(this.cell); this.cell += this.step) this.jumped += grid.get(this.cell);
    this.#shift([], laid);
  }

  /**
   * Someone who types a whole word also types the letters of it that are there already.
   * @param {string} letter
   * @returns {boolean} False if the player has no such tile.
   */
  type(letter) {
    const { grid, hand } = this.#tiles;
    const isHeadLaid = [...this.#placed(this.head)].every(([at, each]) => grid.get(at) === each);
    if (this.jumped.startsWith(letter)) this.jumped = this.jumped.slice(1);
    else if (grid.get(this.cell) === letter && isHeadLaid) this.#advance();
    else if (grid.has(this.cell) && this.isAtStart) return this.#lengthenHead(letter);
    else if (hand.includes(letter)) this.spell(letter);
    else return false;
    return true;
  }

  /** Take back the last letter typed, or the tile at the cursor, or else the one before it. */
  backspace() {
    if (this.head.length > 0) return this.#layHead(this.head.slice(0, -1));
    const { grid } = this.#tiles;
    if (!grid.has(this.cell)) this.cell -= this.step;
    this.jumped = "";
    if (!grid.has(this.cell)) return;
    if (!this.laid.includes(this.cell)) this.laid = [];
    this.#shift([this.cell], new Map());
  }

  /** Switch between across and down. Unless the word's start turns too, a new word begins. */
  turn() {
    this.step = ACROSS + DOWN - this.step;
    if (this.head.length > 0) this.#layHead(this.head);
    else Object.assign(this, new Cursor(this.#tiles, this.cell, this.step));
  }

  #advance() {
    this.cell += this.step;
    this.jumped = "";
    this.isAtStart = false;
    this.head = [];
  }

  /** @param {string} letter */
  #lengthenHead(letter) {
    const { grid, hand } = this.#tiles;
    const isBlocked = (/** @type {number} */ step) => grid.has(this.cell - step);
    const otherStep = ACROSS + DOWN - this.step;
    if (this.head.length === 0 && isBlocked(this.step) && !isBlocked(otherStep)) this.turn();
    const lineOf = this.step === DOWN ? columnOf : rowOf;
    const behind = [...grid.keys()].filter((c) => c < this.cell && lineOf(c) === lineOf(this.cell));
    const mayPassThrough = behind.some((c) => grid.get(c) === letter && !this.laid.includes(c));
    if (!hand.includes(letter) && !mayPassThrough) return false;
    this.#layHead([...this.head, letter]);
    return true;
  }

  /**
   * The head ends just before the cursor, so each new letter pushes the others back. A letter
   * that is over another word's tile waits in the hand.
   * @param {string[]} head
   */
  #layHead(head) {
    const { grid, hand } = this.#tiles;
    const own = this.laid.filter((cell) => grid.has(cell));
    let spare = [...hand, ...own.map((cell) => grid.get(cell) ?? "")];
    /** @type {Grid} */
    const laid = new Map();
    for (const [cell, letter] of this.#placed(head)) {
      const left = without(spare, [letter]);
      if (!left || (grid.has(cell) && !own.includes(cell))) continue;
      spare = left;
      laid.set(cell, letter);
    }
    this.head = head;
    if (own.length + laid.size > 0) this.#shift(own, laid);
  }

  /** @param {string[]} head */
  #placed(head) {
    return new Map(head.map((letter, at) => [this.cell - (head.length - at) * this.step, letter]));
  }

  /**
   * @param {number[]} from
   * @param {Grid} laid
   */
  #shift(from, laid) {
    const continues = this.laid.length > 0;
    this.laid = [...this.laid.filter((cell) => !from.includes(cell)), ...laid.keys()];
    this.#tiles.shift(from, laid, continues);
  }
}
