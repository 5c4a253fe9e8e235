/** Settlers of Banan: the island, the players and the hand, and what each gesture on them does. */

import { element } from "../dom.js";
import { msg } from "../messages.js";
import { isShortcut } from "../tiles.js";
import { showNote } from "../overlays.js";
import { sound } from "../sound.js";
import { ActionRow } from "./actions.js";
import { Appraiser } from "./appraiser.js";
import { showCards } from "./cards.js";
import { Dice } from "./dice.js";
import { draftOf, restoreDraft } from "./draft.js";
import { expectedHand, expectedIsland, tilesSpent } from "./game.js";
import { Hand } from "./hand.js";
import { IslandView } from "./island.js";
import { announce, newsOfOffers } from "./news.js";
import { Offers } from "./offers.js";
import { Players } from "./players.js";
import { currentStep } from "./steps.js";
import { Supply } from "./supply.js";
import { TradeSheet } from "./trade.js";
import { Tray } from "./tray.js";

/** @import { Frame, State } from "../protocol.js" */
/** @import { Game, GameEvent, Move, Offer } from "./sent.js" */
/** @import { Commands } from "./steps.js" */

const KEYS_HELP = msg(
  "Type to pick tiles. Arrow keys pick a spot. Enter presses the yellow button, and Escape goes back.",
);

/**
 * @param {HTMLElement} stage
 * @param {Frame} frame
 */
export function mount(stage, frame) {
  return new SettlersBoard(stage, frame);
}

function closeNote() {
  showNote([], async () => {});
}

class SettlersBoard {
  #listeners = new AbortController();
  #state = /** @type {State} */ ({});
  #island = new IslandView(() => this.#picksChanged(), this.#listeners.signal);
  #hand = new Hand(() => this.#picksChanged(), this.#listeners.signal);
  #tray = new Tray(this.#hand, () => this.#picksChanged());
  #trade = new TradeSheet(() => this.#picksChanged());
  #pickers = { hand: this.#hand, trade: this.#trade, spots: this.#island.spots };
  #actions = new ActionRow();
  #dice = new Dice();
  #offers = new Offers({
    play: (move) => void this.#play(move),
    counter: (offer) => this.#openTrade(offer),
    alert: (text) => {
      this.#frame.say(text);
      this.#frame.banner(msg("An offer"), msg("for you"));
      sound("alert");
    },
  });
  /** @type {Commands} */
  #commands = {
    play: (move) => void this.#play(move),
    pickOnly: (letters) => {
      this.#hand.pickOnly(letters);
      this.#picksChanged();
    },
    back: () => this.#back(),
    firstSpot: () => this.#stepToSpot("ArrowRight"),
    openTrade: () => this.#openTrade(),
    showCards: () => showCards(this.#game, this.#frame, this.#commands.play),
    explain: (item) => this.#frame.press("settlers-why", `${item} ${this.#hand.picked}`),
    note: (text) => this.#frame.note(text),
  };
  #sizes = new ResizeObserver(() => this.#hand.refit());
  #root;
  #players;
  #supply;
  #appraiser;
  #frame;
  /** @type {Game | null} The game at the last update. */
  #before = null;

  /**
   * @param {HTMLElement} stage
   * @param {Frame} frame
   */
  constructor(stage, frame) {
    this.#frame = frame;
    this.#players = new Players(frame);
    this.#supply = new Supply(frame);
    this.#appraiser = new Appraiser(frame, () => this.#draw());
    this.#island.element.append(this.#dice.element, this.#supply.goal);
    const middle = [this.#island.element, this.#trade.element, this.#offers.element];
    this.#root = element(
      "div",
      { class: "settlers" },
      this.#players.element,
      element("div", { class: "middle" }, ...middle),
      element(
        "div",
        { class: "panel" },
        this.#supply.element,
        this.#tray.element,
        this.#hand.rack.element,
        this.#actions.element,
        element("p", { class: "keys" }, KEYS_HELP),
      ),
    );
    const room = element("div", { class: "settlers-room" }, this.#root);
    stage.append(room);
    this.#sizes.observe(room);
    addEventListener("keydown", (event) => this.#key(event), { signal: this.#listeners.signal });
  }

  /**
   * @param {State} state
   * @param {GameEvent[]} events
   */
  update(state, events) {
    const before = this.#before;
    this.#state = state;
    this.#followTurn();
    if (!before) {
      this.#showHand();
      restoreDraft(this.#frame.savedDraft(), this.#game, this.#pickers);
    }
    this.#players.show(state);
    this.#supply.show(this.#game);
    const arrived = this.#draw();
    const [frame, dice, island] = [this.#frame, this.#dice, this.#island];
    const parts = { frame, dice, island, players: this.#players, supply: this.#supply, arrived };
    for (const event of events) announce(event, state, parts);
    dice.show(this.#game.dice);
    const news = before && newsOfOffers(before, state, events);
    if (news) frame.note(news);
  }

  destroy() {
    this.#listeners.abort();
    this.#sizes.disconnect();
    this.#appraiser.stop();
  }

  /** @returns {Game} */
  get #game() {
    return this.#state.game;
  }

  get #unconfirmed() {
    return /** @type {Move[]} */ (this.#frame.unconfirmed());
  }

  /** Alert the player when the game needs them, and drop what no longer applies. */
  #followTurn() {
    const [before, { own, current }] = [this.#before, this.#game];
    this.#before = this.#game;
    const mustNowDiscard = Boolean(own?.owes) && !before?.own?.owes;
    const hasTradeLapsed =
      this.#trade.isOpen && (own?.whyNoTrade !== null || current !== before?.current);
    if (!own || mustNowDiscard || hasTradeLapsed) {
      this.#trade.isOpen = false;
      this.#hand.pickOnly("");
    }
    const isNewTurn =
      before !== null && current !== before.current && current === this.#state.table.seat;
    if (own && isNewTurn) this.#frame.banner(msg("Your turn"), "");
    if (own && (isNewTurn || mustNowDiscard)) sound("alert");
  }

  /** Redraw, and close any note, since it was about what was picked before. */
  #picksChanged() {
    closeNote();
    this.#draw();
  }

  /** @returns {HTMLElement[]} The tiles that are new in the hand. */
  #showHand() {
    const { own, piles, settlers, isOpening } = this.#game;
    const { seat } = this.#state.table;
    const moves = this.#unconfirmed;
    this.#hand.rack.element.hidden = !own || isOpening;
    const held = own && seat !== null ? expectedHand(settlers[seat].hand, moves) : [];
    return this.#hand.show(piles, held);
  }

  /** What the picked tiles would get: from the supply in a trade, and otherwise as a word. */
  #appraise() {
    const [{ version }, { picked }, { isOpen, pile }] = [this.#state, this.#hand, this.#trade];
    const isAppraised = isOpen ? pile !== null : !this.#game.own?.owes;
    return this.#appraiser.of(isAppraised ? picked : "", isOpen ? pile : null, version);
  }

  /** @returns {HTMLElement[]} The tiles that are new in the hand. */
  #draw() {
    const [state, game, hand, trade] = [this.#state, this.#game, this.#hand, this.#trade];
    const { seat, players } = state.table;
    const { own, piles } = game;
    const { spots } = this.#island;
    const moves = this.#unconfirmed;

    this.#root.classList.toggle("opening", game.isOpening && game.current !== null);
    this.#root.classList.toggle("trading", trade.isOpen);
    const arrived = this.#showHand();
    trade.show(game, players);
    this.#island.element.hidden = trade.isOpen;
    this.#offers.show(state, trade.isOpen);

    const appraisal = this.#appraise();
    const placement = moves.length > 0 ? null : (own?.placement ?? appraisal?.placement ?? null);
    this.#root.classList.toggle("placing", placement !== null);
    if (spots.show(game.island, placement)) this.#island.revealSpots();
    const tried = spots.picked ? [spots.picked.spot.confirmations[0].move] : [];
    this.#island.show(game, expectedIsland(game, seat ?? 0, [...moves, ...tried]));

    const situation = { state, game, picked: hand.picked, appraisal, spots, trade };
    const step = currentStep(situation, this.#commands);
    this.#tray.show(piles, step);
    this.#actions.show(step.actions);
    this.#actions.element.hidden = !own;
    this.#actions.element.ariaBusy = String(moves.length > 0);
    const isRolling = moves.some(({ type }) => type === "Roll");
    this.#dice.element.classList.toggle("shaken", isRolling);
    // A reload forgets a move that is still unconfirmed, so keep its draft until then.
    if (moves.length === 0) this.#frame.saveDraft(draftOf(game, this.#pickers));
    return arrived;
  }

  /**
   * Send a move, unless one is pending, as after a double tap. A refusal restores the picks.
   * @param {Move} move
   */
  async #play(move) {
    if (this.#unconfirmed.length > 0) return;
    closeNote();
    const [{ picked }, trade] = [this.#hand, this.#trade];
    const wasTrading = trade.isOpen;
    const usesPicked = move.type === "MakeOffer" || tilesSpent(move) !== "";
    if (usesPicked) {
      this.#hand.pickOnly("");
      trade.isOpen = false;
    }
    const isAccepted = await this.#frame.play(move);
    if (isAccepted || !usesPicked || this.#listeners.signal.aborted) return;
    this.#hand.pickOnly(picked);
    trade.isOpen = wasTrading && this.#game.own?.whyNoTrade === null;
    this.#draw();
  }

  /** @param {Offer} [countered] */
  #openTrade(countered) {
    const whyNot = this.#game.own?.whyNoTrade;
    if (whyNot) return this.#frame.note(msg("No trade: {reason}.", { reason: whyNot }));
    this.#trade.open(countered?.by, countered?.give);
    this.#hand.sort();
    this.#hand.pickOnly(countered?.want ?? "");
    this.#picksChanged();
    this.#trade.element.querySelector("button")?.focus();
  }

  #back() {
    const { spots } = this.#island;
    if (spots.picked) spots.pick(undefined);
    else {
      this.#trade.isOpen = false;
      this.#hand.pickOnly("");
    }
    this.#picksChanged();
  }

  /** @param {string} arrow */
  #stepToSpot(arrow) {
    this.#island.fit();
    this.#island.spots.step(arrow);
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key } = event;
    const focused = /** @type {Element} */ (event.target);
    const isElsewhere = focused.matches("select, input");
    if (!this.#game?.own || isElsewhere || isShortcut(event)) return;
    if (key.startsWith("Arrow") && this.#island.spots.points.length > 0) this.#stepToSpot(key);
    else if (key === "Enter" && !focused.matches("button, a")) this.#actions.doPrimary();
    else if (key === "Escape") this.#back();
    else if (key === "Backspace") {
      closeNote();
      this.#hand.putBack();
    } else if (/^\p{L}$/u.test(key)) this.#type(key, focused);
    else return;
    event.preventDefault();
    this.#draw();
  }

  /**
   * @param {string} key
   * @param {Element} focused A focused button is blurred, so that Enter submits the word.
   */
  #type(key, focused) {
    closeNote();
    for (const letter of this.#frame.tilesFor(key)) {
      if (!this.#hand.pick(letter)) this.#frame.note(msg("You have no {letter} left.", { letter }));
    }
    if (focused instanceof HTMLButtonElement) focused.blur();
  }
}
