/** The player's tiles, and those that they have picked: to spell, to trade or to discard. */

import { watchGestures } from "../gestures.js";
import { Rack } from "../rack.js";
import { sound } from "../sound.js";
import { coloured } from "./tiles.js";

/** @import { Pile } from "./sent.js" */

export class Hand {
  /** @type {HTMLElement[]} The picked tiles, in order. Each stays in the rack, dimmed. */
  #picked = [];
  #order = "";
  rack;

  /**
   * @param {() => void} onChange After a tap.
   * @param {AbortSignal} signal
   */
  constructor(onChange, signal) {
    this.rack = new Rack(signal);
    const toggle = (/** @type {Element} */ target) => {
      const tapped = this.rack.tiles.find((each) => each === target);
      if (!tapped) return;
      if (this.#picked.includes(tapped)) this.putBack(this.#picked.indexOf(tapped));
      else this.#picked.push(tapped);
      sound("click");
      onChange();
    };
    // A tile that is dragged, or tapped with a slip of the finger, is picked all the same.
    watchGestures(
      this.rack.element,
      {
        tap: ({ target }) => toggle(target),
        drag: ({ target }) => ({ move() {}, drop: () => toggle(target), cancel() {} }),
      },
      signal,
    );
  }

  get letters() {
    return this.rack.tiles.map((each) => each.textContent ?? "");
  }

  get picked() {
    return this.#picked.map((each) => each.textContent).join("");
  }

  /**
   * New tiles are sorted in, unless some are picked: then every tile keeps its place.
   * @param {Pile[]} piles
   * @param {string[]} letters
   * @returns {HTMLElement[]} The tiles that are new.
   */
  show(piles, letters) {
    this.#order = piles.map((pile) => pile.letters).join("");
    const { added, removed } = this.rack.hold(letters, null);
    for (const each of added) coloured(piles, each);
    if (this.#picked.some((each) => !this.rack.tiles.includes(each))) this.pickOnly(this.picked);
    if (added.length + removed.length > 0 && this.#picked.length === 0) this.sort();
    for (const each of this.rack.tiles) each.ariaPressed = String(this.#picked.includes(each));
    return added;
  }

  /** Lay the tiles out again in the same order, as the styles may now allow other rows. */
  refit() {
    this.rack.sort(() => 0);
  }

  /** Sort the tiles by resource. */
  sort() {
    this.rack.sort((one, other) => this.#order.indexOf(one) - this.#order.indexOf(other));
  }

  /**
   * @param {string} letter
   * @returns {boolean} False if no such tile is left to pick.
   */
  pick(letter) {
    const free = this.rack.tiles.find(
      (each) => each.textContent === letter && !this.#picked.includes(each),
    );
    if (free) this.#picked.push(free);
    return free !== undefined;
  }

  /** @param {string} letters Any that aren't held are left out. */
  pickOnly(letters) {
    this.#picked = [];
    for (const letter of letters) this.pick(letter);
  }

  /** @param {number} [position] Among the picked tiles. The last, if not given. */
  putBack(position = -1) {
    this.#picked.splice(position, 1);
  }
}
