/**
 * The open offers. Everyone sees them all, with buttons on those that they can answer. Where there
 * is room for only one, a button turns to the next.
 */

import { button, element } from "../dom.js";
import { listed, msg } from "../messages.js";
import { redraw } from "../redraw.js";
import { ActionRow } from "./actions.js";
import { tileRow } from "./tiles.js";

/** @import { State } from "../protocol.js" */
/** @import { Action } from "./actions.js" */
/** @import { Game, Move, Offer } from "./sent.js" */

/**
 * @typedef {object} Commands
 * @property {(move: Move) => void} play
 * @property {(offer: Offer) => void} counter
 * @property {(text: string) => void} alert Tell the player of a new offer.
 */

export class Offers {
  #newest = 0;
  /** The number of the offer that is in front. */
  #inFront = 0;
  #commands;
  element = element("div", { class: "offers", role: "group", "aria-label": msg("Offers") });

  /** @param {Commands} commands */
  constructor(commands) {
    this.#commands = commands;
  }

  /**
   * @param {State} state
   * @param {boolean} isCovered Whether the trade sheet is open.
   */
  show(state, isCovered) {
    const { seat, players } = state.table;
    const isToReader = (/** @type {Offer} */ offer) => offer.to.some((each) => each === seat);
    const all = /** @type {Game} */ (state.game).offers;
    const offers = [...all.filter(isToReader), ...all.filter((each) => !isToReader(each))];
    this.element.hidden = offers.length === 0 || isCovered;
    redraw(this.element, [offers, seat], () =>
      offers.map((offer) => this.#draw(state, offer, offers)),
    );
    const inFront = offers.find(({ number }) => number === this.#inFront);
    const isNewToReader = (/** @type {Offer} */ offer) =>
      offer.number > this.#newest && isToReader(offer);
    // An offer that the player may be about to answer keeps its place.
    const kept = inFront && isToReader(inFront) ? inFront : (offers.find(isNewToReader) ?? inFront);
    if (offers.length > 0) this.#bringToFront(kept ?? offers[0], offers);
    for (const { by, give, want } of offers.filter(isNewToReader)) {
      const [given, wanted] = [give, want].map((tiles) => [...tiles].join(" "));
      this.#commands.alert(
        msg("{name} offers you {given} for {wanted}.", { name: players[by].name, given, wanted }),
      );
    }
    this.#newest = Math.max(this.#newest, ...offers.map(({ number }) => number));
  }

  /**
   * @param {Offer} offer
   * @param {Offer[]} offers All, in the order that they are drawn.
   */
  #bringToFront(offer, offers) {
    this.#inFront = offer.number;
    offers.forEach((each, position) => {
      this.element.children[position].classList.toggle("behind", each.number !== offer.number);
    });
  }

  /**
   * @param {Offer} offer
   * @param {Offer[]} offers
   */
  #nextButton(offer, offers) {
    const position = offers.indexOf(offer) + 1;
    const turn = () => {
      this.#bringToFront(offers[position % offers.length], offers);
      /** @type {HTMLElement} */ (this.element.querySelector(":not(.behind) > .next")).focus();
    };
    const place = { position, count: offers.length };
    const made = button(`${msg("{position} of {count}", place)} ›`, turn, "next");
    made.ariaLabel = msg("Offer {position} of {count}. Show the next", place);
    return made;
  }

  /**
   * @param {State} state
   * @param {Offer} offer
   * @param {Offer[]} offers
   */
  #draw({ table, game }, offer, offers) {
    const terms = element(
      "div",
      { class: "terms", tabindex: "0" },
      element("span", {}, parties(offer, table)),
      tileRow(game.piles, offer.give),
      element("div", { class: "wanted" }, msg("for"), tileRow(game.piles, offer.want)),
      offer.obstacle
        ? element("small", {}, msg("Not now: {reason}.", { reason: offer.obstacle }))
        : "",
    );
    const answers = new ActionRow();
    answers.show(this.#answers(offer, table.seat));
    const next = offers.length > 1 ? this.#nextButton(offer, offers) : "";
    return element("div", { class: "offer" }, terms, answers.element, next);
  }

  /**
   * @param {Offer} offer
   * @param {number | null} seat
   * @returns {Action[]}
   */
  #answers(offer, seat) {
    const { play, counter } = this.#commands;
    const answer = (/** @type {"AcceptOffer" | "DeclineOffer"} */ type) => () =>
      play({ type, number: offer.number });
    if (offer.by === seat) return [{ label: msg("Withdraw"), act: answer("DeclineOffer") }];
    if (seat === null || !offer.to.includes(seat)) return [];
    /** @type {Action[]} */
    const answers = [
      { label: msg("Decline"), act: answer("DeclineOffer") },
      { label: msg("Counter"), act: () => counter(offer) },
    ];
    if (offer.obstacle) return answers;
    const act = answer("AcceptOffer");
    return [...answers, { label: msg("Accept"), act, look: "primary", isGuarded: true }];
  }
}

/**
 * Who makes an offer, and to whom. Its tiles follow.
 * @param {Offer} offer
 * @param {State["table"]} table
 */
function parties({ by, to }, { seat, players }) {
  const { name } = players[by];
  const names = to.filter((each) => each !== seat).map((each) => players[each].name);
  const others = listed(names, "disjunction");
  if (by === seat) return msg("You offer {others}", { others });
  if (names.length === 0) return msg("{name} offers you", { name });
  if (names.length < to.length) return msg("{name} offers you or {others}", { name, others });
  return msg("{name} offers {others}", { name, others });
}
