/** Keeps one element for each card on the table, and shows how each got to where it now is. */

import { prefersStillness } from "../dom.js";
import { centreOf } from "../gestures.js";

/** @import { Card } from "./sent.js" */

/**
 * @typedef {object} Shown A card to show in a pile.
 * @property {string} key Identifies the card from one drawing to the next.
 * @property {() => HTMLElement} make
 * @property {Element | string} [from] For a new card: the element that it flies in from, or the
 *   start of the key of the card that has left the table to become it.
 * @property {boolean} [turnsUp] Whether a new card is shown turning over.
 */

const FLIGHT = { duration: 260, easing: "ease-out" };
const TURN = { duration: 160, easing: "ease-out" };

/**
 * @param {number} seat
 * @param {Card | Card[number][]} card Without its twin number, it gives the start of both keys.
 */
export function keyOf(seat, card) {
  return `${seat} ${card.join(" ")} `;
}

export class Motion {
  /** @type {Map<string, HTMLElement>} */
  #cards = new Map();
  /** @type {Map<string, HTMLElement>} The cards of the last drawing. */
  #earlier = new Map();
  /** @type {Map<HTMLElement, Shown>} The cards that this drawing has made or moved. */
  #arrivals = new Map();

  /** Forgets every card, since a new deal's cards have the same keys as the last deal's. */
  forget() {
    this.#cards.clear();
  }

  /** @param {() => void} draw Must call `show` for every pile. */
  redraw(draw) {
    this.#earlier = this.#cards;
    this.#cards = new Map();
    this.#arrivals.clear();
    const boxes = new Map([...this.#earlier].map(([k, card]) => [k, card.getBoundingClientRect()]));
    draw();
    if (prefersStillness()) return;
    const gone = [...boxes.keys()].filter((key) => !this.#cards.has(key));
    for (const [card, { key, from, turnsUp }] of this.#arrivals) {
      const origin =
        boxes.get(key) ??
        (from instanceof Element
          ? from.getBoundingClientRect()
          : boxes.get(gone.find((each) => from && each.startsWith(from)) ?? ""));
      if (origin) fly(card, origin);
      else if (turnsUp) card.animate({ scale: ["0 1", "1 1"] }, TURN);
    }
  }

  /**
   * @param {HTMLElement} pile
   * @param {Shown[]} shown From the bottom up.
   * @param {boolean} [isHeld] Cards that a finger has moved out of the pile stay where they are.
   */
  show(pile, shown, isHeld = false) {
    const cards = shown.map((each) => {
      const card = this.#earlier.get(each.key) ?? each.make();
      this.#cards.set(each.key, card);
      if (card.parentElement !== pile || (card.style.translate && !isHeld)) {
        card.style.translate = "";
        this.#arrivals.set(card, each);
      }
      return card;
    });
    const isSame = cards.every((card, number) => pile.children[number] === card);
    if (!isSame || cards.length !== pile.children.length) pile.replaceChildren(...cards);
  }
}

/**
 * @param {HTMLElement} card
 * @param {DOMRect} from
 */
function fly(card, from) {
  for (const earlier of card.getAnimations()) earlier.cancel();
  const to = card.getBoundingClientRect();
  if (to.width === 0 || from.width === 0) return;
  const [start, end] = [centreOf(from), centreOf(to)];
  const away = `translate(${start.x - end.x}px, ${start.y - end.y}px)`;
  const transform = [`${away} scale(${from.width / to.width})`, "none"];
  card.animate({ transform, zIndex: [3, 3] }, FLIGHT);
  // In some browsers a seat is a layer of its own, and the card would fly under the next one.
  card.closest(".seat")?.animate({ zIndex: [3, 3] }, FLIGHT);
}
