/** Picking what to ask for in a trade: a pile of the supply, or tiles from one rival's hand. */

import { button, element } from "../dom.js";
import { asMarkdown, markdown } from "../markdown.js";
import { msg } from "../messages.js";
import { redraw } from "../redraw.js";
import { sound } from "../sound.js";
import { badge } from "./pieces.js";
import { coloured, pileButton } from "./tiles.js";

/** @import { Player } from "../protocol.js" */
/** @import { Game, Own, Resource } from "./sent.js" */

export class TradeSheet {
  isOpen = false;
  /** @type {Resource | null} */
  pile = null;
  /** @type {number | null} */
  partner = null;
  /** The partner's tiles that are picked. */
  wanted = "";
  #onChange;
  element = element("section", { class: "trade", "aria-label": msg("What you want"), hidden: "" });

  /** @param {() => void} onChange After a tap. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * @param {number | null} [partner]
   * @param {string} [wanted]
   */
  open(partner = null, wanted = "") {
    Object.assign(this, { isOpen: true, pile: null, partner, wanted });
  }

  /**
   * @param {Game} game
   * @param {Player[]} players
   */
  show(game, players) {
    const { own, piles, settlers } = game;
    this.element.hidden = !this.isOpen;
    if (!own || !this.isOpen) return;
    const facts = [
      own.supplyRates,
      piles,
      own.partners.map((seat) => [players[seat].name, settlers[seat].hand]),
    ];
    redraw(this.element, facts, () => [
      ...this.#supply(game, own),
      ...own.partners.flatMap((seat) => this.#hand(game, seat, players[seat].name)),
    ]);
    this.element.querySelectorAll(".pile").forEach((each, resource) => {
      each.ariaPressed = String(resource === this.pile);
    });
    this.#markWanted();
  }

  /**
   * @param {Game} game
   * @param {Own} own
   */
  #supply({ piles }, { supplyRates }) {
    if (supplyRates === null) return [];
    const buttons = piles.map((each) =>
      pileButton(each, () => {
        const pile = this.pile === each.resource ? null : each.resource;
        Object.assign(this, { pile, partner: null, wanted: "" });
        this.#onChange();
      }),
    );
    return [
      ...markdown(msg("**The supply** gives 1 for {rates}", { rates: supplyRates })),
      element("div", { class: "piles" }, ...buttons),
    ];
  }

  /**
   * @param {Game} game
   * @param {number} seat
   * @param {string} name
   */
  #hand({ piles, settlers }, seat, name) {
    const tiles = [...settlers[seat].hand].map((letter) => {
      const made = button(letter, () => this.#toggle(seat, made), "tile");
      return coloured(piles, made);
    });
    const looks = {
      class: "tile-row",
      role: "group",
      "aria-label": msg("{name}’s hand", { name }),
    };
    const [holder] =
      tiles.length > 0
        ? [element("p", {}, element("b", {}, name))]
        : markdown(msg("**{name}** has no tiles", { name: asMarkdown(name) }));
    holder.prepend(badge(seat));
    return [holder, element("div", { ...looks, "data-holder": String(seat) }, ...tiles)];
  }

  /**
   * @param {number} seat
   * @param {HTMLElement} tapped
   */
  #toggle(seat, tapped) {
    const [letter, wasPicked] = [tapped.textContent ?? "", tapped.ariaPressed === "true"];
    const before = seat === this.partner ? this.wanted : "";
    tapped.ariaPressed = String(!wasPicked);
    this.wanted = wasPicked ? before.replace(letter, "") : before + letter;
    this.partner = seat;
    this.pile = null;
    sound("click");
    this.#onChange();
  }

  /** Mark the wanted tiles, and drop any that have gone. Of equal tiles, mark the tapped one. */
  #markWanted() {
    const tiles = [...this.element.querySelectorAll("[data-holder] .tile")];
    const marked = tiles.filter((each) => each.ariaPressed === "true");
    let unmarked = this.wanted;
    for (const each of new Set([...marked, ...tiles])) {
      const letter = each.textContent ?? "";
      const isPartners = each.parentElement?.dataset.holder === String(this.partner);
      const isWanted = isPartners && unmarked.includes(letter);
      if (isWanted) unmarked = unmarked.replace(letter, "");
      each.ariaPressed = String(isWanted);
    }
    for (const gone of unmarked) this.wanted = this.wanted.replace(gone, "");
  }
}
