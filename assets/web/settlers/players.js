/** Everyone's points and face-up hand: in small beside the island, and in full in a dialog. */

import { button, counted, element } from "../dom.js";
import { markdown } from "../markdown.js";
import { cardName } from "./cards.js";
import { badge } from "./pieces.js";
import { redraw } from "./redraw.js";
import { tileRow } from "./tiles.js";

/** @import { Frame, State } from "../protocol.js" */
/** @import { Game, Settler } from "./sent.js" */

const GAIN_MS = 2200;

export class Players {
  #state = /** @type {State} */ ({});
  /** @type {HTMLElement[]} By seat. */
  #cards = [];
  #ledger = element("div", { class: "ledger blocks" });
  #inLedger = 0;
  #frame;
  element = element("div", { class: "players", role: "group", "aria-label": "Players" });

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
      const name = seat === state.table.seat ? "You" : state.table.players[seat].name;
      const held = [counted(settler.hand.length, "tile"), counted(settler.cards, "card")];
      card.ariaCurrent = String(seat === current);
      redraw(card, [name, settler, target], () => [
        element("span", { class: "who" }, badge(seat), element("b", {}, name)),
        element(
          "span",
          { class: "points" },
          element("b", {}, String(settler.points)),
          ` of ${target}`,
          element("span", {}, " points"),
        ),
        element("span", { class: "held" }, held[0], element("span", {}, ` · ${held[1]}`)),
        element("span", { class: "titles" }, ...titles(settler).map(medal)),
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
        const looks = { class: "stack", role: "img", "aria-label": `${item}: ${word}` };
        return element("div", looks, badge(seat, item), tileRow(piles, word));
      });
    const roads = words.filter(({ item }) => item === "road").map(({ word }) => word);
    const facts = [
      counted(settler.cards, "card"),
      `${counted(settler.knights, "Knight")} played`,
      `road of ${settler.roadLength}`,
    ];
    const small = (/** @type {string} */ text) => element("p", { class: "small" }, text);
    this.#ledger.replaceChildren(
      element("p", {}, `${settler.sumOfPoints}.`),
      small(mine ? `You have ${mine.points}.` : ""),
      small(facts.join(" · ")),
      small(mine?.cards.length ? `Your secret cards: ${mine.cards.map(cardName).join(", ")}` : ""),
      element("h3", {}, `Hand of ${settler.hand.length}`),
      tileRow(piles, settler.hand),
      stacks.length > 0 ? element("h3", {}, "Buildings") : "",
      element("div", { class: "stacks" }, ...stacks),
      small(roads.length > 0 ? `Roads: ${roads.join(", ")}` : ""),
      ...markdown(mine?.changes ?? ""),
    );
  }
}

/** @param {Settler} settler */
function titles({ longestRoad, largestArmy }) {
  return [...(longestRoad ? ["Longest Road"] : []), ...(largestArmy ? ["Largest Army"] : [])];
}

/** @param {string} title Where there is little room, only its last word shows. */
function medal(title) {
  const [first, last] = title.split(" ");
  return element("span", {}, element("span", {}, `${first} `), last);
}
