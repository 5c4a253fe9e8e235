/** The word that the player is putting together. Its letters stay when rivals take tiles. */

/** @typedef {{letter: string, cell: number | null}} Pick `cell` is null if the grid lacks it. */

/** A longer word wouldn't fit across a phone, and no grid spells one. */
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
   * Match the word to a new grid. A letter whose tile has gone takes a spare one, if there is one.
   * @param {(string | null)[]} cells
   */
  matchTo(cells) {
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
