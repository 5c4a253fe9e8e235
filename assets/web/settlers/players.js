/** Everyone's points and face-up hand: in small beside the island, and in full in a dialog. */

import { button, element } from "../dom.js";
import { markdown } from "../markdown.js";
import { msg, plural } from "../messages.js";
import { redraw } from "../redraw.js";
import { cardName } from "./cards.js";
import { TITLES } from "./names.js";
import { badge } from "./pieces.js";
import { tileRow } from "./tiles.js";

/** @import { Frame, State } from "../protocol.js" */
/** @import { Game } from "./sent.js" */

const GAIN_MS = 2200;

export class Players {
  #state = /** @type {State} */ ({});
  /** @type {HTMLElement[]} By seat. */
  #cards = [];
  #ledger = element("div", { class: "ledger blocks" });
  #inLedger = 0;
  #frame;
  element = element("div", { class: "players", role: "group", "aria-label": msg("Players") });

  /** @param {Frame} frame */
  constructor(frame) {
    this.#frame = frame;
  }

  /** @param {State} state */
  show(state) {
    this.#state = state;
    const { settlers, current, piles, target } = /** @type {Game} */ (state.game);
    settlers.forEach((settler, seat) => {
      const card = (this.#cards[seat] ??= this.#addCard(seat));
      const name = seat === state.table.seat ? msg("You") : state.table.players[seat].name;
      const held = [
        plural("{count} tile", "{count} tiles", { count: settler.hand.length }),
        plural("{count} card", "{count} cards", { count: settler.cards }),
      ];
      card.ariaCurrent = String(seat === current);
      redraw(card, [name, settler, target], () => [
        element("span", { class: "who" }, badge(seat), element("b", {}, name)),
        element(
          "span",
          { class: "points" },
          element("b", {}, String(settler.points)),
          " ",
          eitherWidth(msg("of {target} points", { target }), msg("of {target}", { target })),
        ),
        element("span", { class: "held" }, held[0], element("span", {}, ` · ${held[1]}`)),
        element(
          "span",
          { class: "titles" },
          ...settler.titles.map((title) => eitherWidth(TITLES[title].full, TITLES[title].short)),
        ),
        tileRow(piles, settler.hand),
      ]);
    });
    if (this.#ledger.closest("dialog[open]")) this.#drawLedger();
  }

  /** @param {number} seat */
  boxOf(seat) {
    return this.#cards[seat].getBoundingClientRect();
  }

  /**
   * Show beside a player, for a moment, the tiles that they have just got.
   * @param {number} seat
   * @param {string} letters
   */
  showGain(seat, letters) {
    const row = tileRow(this.#state.game.piles, letters);
    const gain = element("div", { class: "gain", "aria-hidden": "true" }, row);
    const place = /** @type {HTMLElement} */ (this.#cards[seat].parentElement);
    place.querySelector(".gain")?.remove();
    place.append(gain);
    setTimeout(() => gain.remove(), GAIN_MS);
    return /** @type {HTMLElement[]} */ ([...row.children]);
  }

  /** @param {number} seat */
  #addCard(seat) {
    const card = button("", () => {
      this.#inLedger = seat;
      this.#drawLedger();
      this.#frame.showDialog(this.#state.table.players[seat].name, this.#ledger);
    });
    card.classList.add("once");
    this.element.append(element("div", {}, card));
    return card;
  }

  #drawLedger() {
    const seat = this.#inLedger;
    const { settlers, pieces, piles, own } = /** @type {Game} */ (this.#state.game);
    const settler = settlers[seat];
    const mine = seat === this.#state.table.seat ? own : null;
    const words = pieces.filter(({ owner, word }) => owner === seat && word);
    const stacks = words
      .filter(({ item }) => item !== "road")
      .map(({ item, word }) => {
        const label =
          item === "city" ? msg("city: {word}", { word }) : msg("settlement: {word}", { word });
        const looks = { class: "stack", role: "img", "aria-label": label };
        return element("div", looks, badge(seat, item), tileRow(piles, word));
      });
    const roads = words.filter(({ item }) => item === "road").map(({ word }) => word);
    const facts = [
      plural("{count} card", "{count} cards", { count: settler.cards }),
      plural("{count} Knight played", "{count} Knights played", { count: settler.knights }),
      msg("road of {length}", { length: settler.roadLength }),
    ];
    const cards = mine?.cards.map(cardName).join(", ");
    const small = (/** @type {string} */ text) => element("p", { class: "small" }, text);
    this.#ledger.replaceChildren(
      element("p", {}, `${settler.sumOfPoints}.`),
      small(mine ? msg("You have {points}.", { points: mine.points }) : ""),
      small(facts.join(" · ")),
      small(cards ? msg("Your secret cards: {cards}", { cards }) : ""),
      element("h3", {}, msg("Hand of {count}", { count: settler.hand.length })),
      tileRow(piles, settler.hand),
      stacks.length > 0 ? element("h3", {}, msg("Buildings")) : "",
      element("div", { class: "stacks" }, ...stacks),
      small(roads.length > 0 ? msg("Roads: {words}", { words: roads.join(", ") }) : ""),
      ...markdown(mine?.changes ?? ""),
    );
  }
}

/**
 * A label whose short form the styles show where there is little room.
 * @param {string} full
 * @param {string} short
 */
function eitherWidth(full, short) {
  return element("span", { "data-short": short }, element("span", {}, full));
}
