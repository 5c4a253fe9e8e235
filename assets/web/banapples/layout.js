/** The player's own cards, large. Each pile is a button, which never moves. */

import { element, setText, spoken } from "../dom.js";
import { msg } from "../messages.js";
import { emblem, fannedCard } from "./cards.js";
import { COMPOST, DRAW, PILES, SEED, captionOf, describePile } from "./game.js";
import { keyOf } from "./motion.js";

/** @import { Controls, Player } from "./sent.js" */
/** @import { Motion } from "./motion.js" */

class PileButton {
  cards = element("span", { class: "pile", "aria-hidden": "true" });
  count = element("span", { class: "count", "aria-hidden": "true" });
  label = spoken("");

  /** @param {string} name */
  constructor(name) {
    const heading = element("span", { class: "caption", "aria-hidden": "true" }, captionOf(name));
    const parts = [this.label, heading, this.cards, this.count];
    this.element = element("button", { type: "button", "data-pile": name }, ...parts);
  }
}

export class Layout {
  element = element("div", {
    class: "layout",
    role: "group",
    "aria-label": msg("Your cards"),
    "aria-describedby": "keys",
  });
  #buttons = Object.fromEntries([...PILES, DRAW].map((pile) => [pile, new PileButton(pile)]));
  /** @type {number | null} The player's flip count at the last drawing. */
  #flips = null;
  #motion;

  /** @param {Motion} motion */
  constructor(motion) {
    this.#motion = motion;
    this.element.append(...Object.values(this.#buttons).map((each) => each.element));
  }

  /** @param {string} pile */
  button(pile) {
    return this.#buttons[pile].element;
  }

  /**
   * @param {string} pile
   * @returns {HTMLElement[]} From the bottom up.
   */
  cards(pile) {
    return /** @type {HTMLElement[]} */ ([...this.#buttons[pile].cards.children]);
  }

  /**
   * @param {number} seat
   * @param {Player} player
   * @param {Controls} controls
   * @param {Set<string>} inUse The piles whose card is picked, dragged or waiting for an answer.
   */
  draw(seat, player, { lit, flip }, inUse) {
    const draw = this.#buttons[DRAW];
    const hasFlipped = this.#flips !== null && this.#flips !== player.flips;
    this.#flips = player.flips;
    for (const pile of PILES) {
      const { element: button, cards, label } = this.#buttons[pile];
      const held = player.piles[pile] ?? [];
      const isLit = lit.some((each) => each === pile);
      const shown = held.map((card) => ({
        key: keyOf(seat, card),
        make: () => fannedCard(card[0], card[1]),
        from: pile === COMPOST && hasFlipped ? draw.cards : undefined,
        turnsUp: pile !== COMPOST,
      }));
      this.#motion.show(cards, shown, inUse.has(pile));
      this.cards(pile).forEach((card, place) => fan(card, place, held.length));
      const description = describePile(player, pile);
      setText(label, isLit ? msg("{description}, playable", { description }) : description);
      button.classList.toggle("closed", !player.piles[pile]);
      button.classList.toggle("lit", isLit);
      button.classList.toggle("in-use", inUse.has(pile));
    }
    setText(this.#buttons[SEED].count, msg("{cards} left", { cards: player.seedsLeft }));

    const back = () => element("span", { class: "card back" }, emblem(seat));
    this.#motion.show(draw.cards, flip ? [{ key: DRAW, make: back }] : []);
    setText(draw.count, msg("{cards} left", { cards: player.drawLeft }));
    setText(draw.label, msg("flip: {count} left", { count: player.drawLeft }));
    draw.element.classList.toggle("in-use", inUse.has(DRAW));
  }
}

/**
 * Offsets a card in its pile. Up to three can be read, and in a longer pile only the two ends.
 * @param {HTMLElement} card
 * @param {number} place From the bottom.
 * @param {number} count
 */
function fan(card, place, count) {
  const step = count <= 3 ? 1 : Math.min(0.16, 1 / (count - 2));
  card.style.setProperty("--strips", String(place === 0 ? 0 : 1 + step * (place - 1)));
}
