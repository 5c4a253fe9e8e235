/** A hand of tiles. Each keeps its place as others come and go, and the player can reorder them. */

import { button, byId, element, setText } from "./dom.js";
import { isInside } from "./gestures.js";
import { icon } from "./icons.js";
import { msg } from "./messages.js";

/** @import { Point } from "./gestures.js" */

const LARGEST_TILE = 48;
const SMALLEST_TILE = 33;
/** The rack's left and right padding together, as in the styles. */
const PADDING = 8;

export class Rack {
  /** @type {(HTMLElement | null)[]} A gap is null. */
  #slots = [];
  #page = 0;
  #slotsAPage = 1;
  /** The width and the limit on rows that the rack was last laid out for. */
  #room = "";
  #elsewhere = element("small");
  #shelf = element("div", { class: "shelf" });
  #more = button("", () => this.#showPage(this.#page + 1), "more");
  element = element("div", { class: "rack", role: "group", "aria-label": msg("Your hand") });

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#more.append(
      icon("next"),
      element("span", { class: "spoken" }, msg("More of your tiles")),
      element("div", { "aria-hidden": "true" }, this.#elsewhere),
    );
    this.element.append(this.#shelf, this.#more);
    this.#more.hidden = true;
    // Wait a frame, since a change of size inside an observer would be reported as an error.
    const resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#fitRoom()));
    resizes.observe(this.element);
    resizes.observe(byId("stage"));
    signal.addEventListener("abort", () => resizes.disconnect());
  }

  get tiles() {
    return this.#slots.filter((slot) => slot !== null);
  }

  /**
   * Make the rack hold these letters.
   * @param {string[]} letters
   * @param {HTMLElement | null} leaving Which tile to take away, if it has a twin.
   * @returns {{added: HTMLElement[], removed: {letter: string, box: DOMRect}[]}}
   */
  hold(letters, leaving) {
    const unplaced = [...letters];
    const removed = [];
    const lastToKeep = (/** @type {HTMLElement} */ each) => Number(each === leaving);
    for (const held of this.tiles.sort((one, other) => lastToKeep(one) - lastToKeep(other))) {
      const letter = held.textContent ?? "";
      if (unplaced.includes(letter)) unplaced.splice(unplaced.indexOf(letter), 1);
      else {
        removed.push({ letter, box: held.getBoundingClientRect() });
        this.#slots[this.#slots.indexOf(held)] = null;
      }
    }
    // An empty hand starts again from the left, and gives its spare rows back.
    if (this.tiles.length === 0 && unplaced.length > 0) this.#slots = [];
    const added = unplaced.map((letter) => {
      const made = element("button", { type: "button", class: "tile" }, letter);
      // Without a label, a screen reader would read out a new tile's star as part of its name.
      made.ariaLabel = letter;
      const gap = this.#slots.indexOf(null);
      this.#slots[gap < 0 ? this.#slots.length : gap] = made;
      return made;
    });
    if (added.length > 0 || removed.length > 0) this.#layOut();
    else this.#fitRoom();
    return { added, removed };
  }

  /** @param {(one: string, other: string) => number} [compare] Of two letters. */
  sort(compare = (one, other) => one.localeCompare(other, "es")) {
    const letter = (/** @type {HTMLElement} */ each) => each.textContent ?? "";
    this.#slots = this.tiles.sort((one, other) => compare(letter(one), letter(other)));
    this.#layOut();
  }

  shuffle() {
    const left = this.tiles;
    const draw = () => left.splice(Math.floor(Math.random() * left.length), 1)[0];
    this.#slots = this.tiles.map(draw);
    this.#layOut();
  }

  /**
   * Put a tile in the slot at a point. Any tile there, and those up to the gap, move along.
   * @param {HTMLElement} moved
   * @param {Point} point
   */
  moveTo(moved, point) {
    const from = this.#slots.indexOf(moved);
    const onPage = [...this.#shelf.children].findIndex((slot) =>
      isInside(slot.getBoundingClientRect(), point),
    );
    if (from < 0 || onPage < 0) return;
    const to = this.#page * this.#slotsAPage + onPage;
    if (this.#slots[to]) this.#slots.splice(to, 0, ...this.#slots.splice(from, 1));
    else [this.#slots[from], this.#slots[to]] = [null, moved];
    this.#slots = Array.from(this.#slots, (slot) => slot ?? null);
    this.#layOut();
  }

  #measure() {
    const mostRows = Number(getComputedStyle(this.element).getPropertyValue("--rows"));
    return { mostRows, width: this.element.clientWidth - PADDING };
  }

  #fitRoom() {
    if (JSON.stringify(this.#measure()) !== this.#room) this.#layOut();
  }

  /** The largest tiles that fit in the rows that the styles allow. Any more go on further pages. */
  #layOut() {
    const { mostRows, width } = this.#measure();
    this.#room = JSON.stringify({ mostRows, width });
    // A hidden rack is laid out when it is next shown.
    if (width <= 0) return;
    const mostColumns = Math.max(Math.floor(width / SMALLEST_TILE), 2);
    this.#closeGaps(mostColumns * mostRows);
    const needed = Math.ceil(this.#slots.length / Math.max(mostRows - 1, 1));
    let columns = Math.min(Math.max(needed, Math.ceil(width / LARGEST_TILE)), mostColumns);
    const size = width / columns;
    this.#more.hidden = this.#slots.length <= columns * mostRows;
    if (!this.#more.hidden) columns -= 1;
    const rows = Math.min(Math.max(Math.ceil(this.#slots.length / columns), 1), mostRows);
    this.#slotsAPage = columns * rows;
    this.element.style.setProperty("--tile", `${size}px`);
    this.#shelf.style.setProperty("--columns", String(columns));
    this.#showPage(this.#page);
  }

  /**
   * Gaps are given up if they alone need a second page, or if they fill a page.
   * @param {number} room How many tiles can be shown at once.
   */
  #closeGaps(room) {
    if (this.#slots.length <= room) return;
    const size = this.#slotsAPage;
    const pages = new Set(this.#slots.flatMap((slot, at) => (slot ? Math.floor(at / size) : [])));
    const hasEmptyPage = pages.size < Math.ceil(this.#slots.length / size);
    if (hasEmptyPage || this.tiles.length <= room) this.#slots = this.tiles;
  }

  /** @param {number} page */
  #showPage(page) {
    const size = this.#slotsAPage;
    this.#page = page * size < this.#slots.length ? page : 0;
    while (this.#shelf.children.length < size) this.#shelf.append(element("div"));
    while (this.#shelf.children.length > size) this.#shelf.lastChild?.remove();
    [...this.#shelf.children].forEach((slot, number) => {
      const wanted = this.#slots[this.#page * size + number] ?? null;
      if (slot.firstChild !== wanted) slot.replaceChildren(...(wanted ? [wanted] : []));
    });
    const elsewhere = this.tiles.filter((each) => !this.#shelf.contains(each));
    setText(this.#elsewhere, `+${elsewhere.length}`);
    this.#more.title = msg("{count} more", { count: elsewhere.length });
  }
}
