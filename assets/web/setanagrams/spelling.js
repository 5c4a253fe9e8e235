/** The word that the player is putting together. It keeps its letters whatever rivals take. */

/** @typedef {{letter: string, cell: number | null}} Pick With no cell, the grid lacks it. */

/** More than this wouldn't fit across a phone, or be a word that a grid holds. */
const MOST_LETTERS = 24;

export class Spelling {
  /** @type {Pick[]} */
  picks = [];
  /** @type {(string | null)[]} */
  #cells = [];

  get word() {
    return this.picks.map(({ letter }) => letter).join("");
  }

  get isInGrid() {
    return this.picks.every(({ cell }) => cell !== null);
  }

  /**
   * A letter whose tile has gone moves to a twin, if the grid has one to spare.
   * @param {(string | null)[]} cells
   */
  follow(cells) {
    this.#cells = cells;
    for (const pick of this.picks) {
      if (pick.cell !== null && cells[pick.cell] !== pick.letter) pick.cell = null;
    }
    for (const pick of this.picks) pick.cell ??= this.#spareCell(pick.letter);
  }

  /** @param {number} cell */
  toggle(cell) {
    const letter = this.#cells[cell];
    const place = this.picks.findIndex((pick) => pick.cell === cell);
    if (place >= 0) this.remove(place);
    else if (letter) this.#add({ letter, cell });
  }

  /** @param {string} letter */
  type(letter) {
    this.#add({ letter, cell: this.#spareCell(letter) });
  }

  /** @param {number} place From the end, if negative. */
  remove(place) {
    this.picks.splice(place, 1);
  }

  clear() {
    this.picks = [];
  }

  /** @param {Pick} pick */
  #add(pick) {
    if (this.picks.length < MOST_LETTERS) this.picks.push(pick);
  }

  /** @param {string} letter */
  #spareCell(letter) {
    const used = this.picks.map(({ cell }) => cell);
    const cell = this.#cells.findIndex((each, at) => each === letter && !used.includes(at));
    return cell < 0 ? null : cell;
  }
}
