/** A Banapples match: everyone's canopy, the player's own cards, and what each gesture does. */

import { button, element, setText } from "../dom.js";
import { watchGestures } from "../gestures.js";
import { markdown } from "../markdown.js";
import { msg } from "../messages.js";
import { dragCard } from "./dragging.js";
import {
  CANOPY,
  COMPOST,
  DRAW,
  PILES,
  SEED,
  TREES,
  WHEREVER,
  describePile,
  topName,
} from "./game.js";
import { Layout } from "./layout.js";
import { LockOutBar } from "./lock-out.js";
import { Motion } from "./motion.js";
import { announce } from "./news.js";
import { SeatView } from "./seats.js";
import { Sender } from "./sending.js";
import { TapFilter } from "./taps.js";

/** @import { Point, Touch } from "../gestures.js" */
/** @import { Frame, State, Tagged } from "../protocol.js" */
/** @import { Game, GameEvent } from "./sent.js" */

/**
 * @typedef {object} Choice The progress of "Pick tree", in which a card is picked and then a tree.
 * @property {number} round
 * @property {string} [pile] The picked card's pile, once there is one.
 * @property {string} [card] That pile's top card at the time.
 */

const KEYS_HELP = [
  msg("S plays your seed, 1 to 3 a tree, and C your compost. F flips."),
  msg("T, a pile and a tree puts a card on that tree. R reads out the cards."),
].join(" ");
/** @type {Record<string, string | undefined>} */
const PILE_KEYS = { s: SEED, 1: TREES[0], 2: TREES[1], 3: TREES[2], c: COMPOST, f: DRAW };

/**
 * @param {HTMLElement} stage
 * @param {Frame} frame
 */
export function mount(stage, frame) {
  return new BanapplesBoard(stage, frame);
}

class BanapplesBoard {
  #listeners = new AbortController();
  #state = /** @type {State} */ ({});
  #motion = new Motion();
  #layout = new Layout(this.#motion);
  /** @type {SeatView[]} */
  #seats = [];
  #goal = element("div", { class: "goal" });
  #canopies = element("div", { class: "seats" });
  #advice = element("div", { class: "advice" });
  #choose = button(msg("Pick tree"), () => this.#toggleChoosing(), "once");
  #stuck = button(msg("I'm stuck"), () => this.#sayStuck(), "once");
  #own = element("div", { class: "own" });
  /** The deal and the seat that the cards on the table were drawn for. */
  #drawnFor = "";
  /** @type {string | null} */
  #dragged = null;
  /** @type {Choice | null} */
  #choice = null;
  #taps = new TapFilter();
  #sender;
  #lockOut;
  #frame;

  /**
   * @param {HTMLElement} stage
   * @param {Frame} frame
   */
  constructor(stage, frame) {
    const { signal } = this.#listeners;
    this.#frame = frame;
    this.#choice = frame.savedDraft();
    this.#sender = new Sender(frame, () => this.#draw());
    this.#lockOut = new LockOutBar(frame);
    const bar = [this.#advice, this.#choose, this.#stuck, this.#lockOut.element];
    const keys = element("p", { id: "keys", class: "keys" }, KEYS_HELP);
    this.#own.append(this.#layout.element, element("div", { class: "bar" }, keys, ...bar));
    stage.append(element("div", { class: "banapples" }, this.#goal, this.#canopies, this.#own));
    watchGestures(
      this.#layout.element,
      {
        tap: (touch) => this.#tap(pileUnder(touch), touch.start),
        drag: (touch) => this.#drag(touch),
      },
      signal,
    );
    addEventListener("keydown", (event) => this.#key(event), { signal });
  }

  /**
   * @param {State} state
   * @param {GameEvent[]} events
   */
  update(state, events) {
    this.#state = state;
    const { round, goal, controls } = this.#game;
    const drawnFor = `${round} ${state.table.seat} ${controls === null}`;
    if (drawnFor !== this.#drawnFor) this.#arrange();
    this.#drawnFor = drawnFor;
    setText(this.#frame.status, msg("Round {round}", { round }));
    if (!this.#goal.hasChildNodes()) this.#goal.append(...markdown(goal));
    this.#goal.hidden = state.table.phase !== "playing";
    if (!this.#isChoiceValid()) this.#setChoice(null);
    this.#lockOut.update(this.#player?.lockOut ?? null, controls?.lockOutSeconds ?? 0);
    this.#draw();
    for (const event of events) announce(event, state.table, this.#frame);
  }

  destroy() {
    this.#listeners.abort();
    this.#lockOut.stop();
  }

  /** @returns {Game} */
  get #game() {
    return this.#state.game;
  }

  get #player() {
    const { seat } = this.#state.table;
    return seat === null ? null : this.#game.players[seat];
  }

  /** @param {string} pile */
  #topOf(pile) {
    return String(this.#player?.piles[pile]?.at(-1));
  }

  /** False once a shift, a move in chat or the end of the round has taken the picked card. */
  #isChoiceValid() {
    const choice = this.#choice;
    if (!this.#game.controls || choice?.round !== this.#game.round) return false;
    return !choice.pile || choice.card === this.#topOf(choice.pile);
  }

  /** @param {Choice | null} choice */
  #setChoice(choice) {
    if (choice !== this.#choice) this.#frame.saveDraft(choice);
    this.#choice = choice;
  }

  #arrange() {
    const { players, controls } = this.#game;
    const own = this.#state.table.seat;
    // Between rounds the cards are kept, so that the last one can be seen to land.
    if (controls || !players[0].score) this.#motion.forget();
    this.#seats = players.map((_, seat) => this.#seats[seat] ?? new SeatView(seat, this.#motion));
    const rivals = this.#seats.filter((_, seat) => seat !== own);
    const inOrder = own === null ? rivals : [...rivals, this.#seats[own]];
    this.#canopies.replaceChildren(...inOrder.map((each) => each.element));
    this.#canopies.dataset.players = String(players.length);
  }

  #draw() {
    const { players, target, controls } = this.#game;
    const { seat: own, players: people } = this.#state.table;
    const inUse = new Set([...this.#sender.waiting, this.#dragged ?? "", this.#choice?.pile ?? ""]);
    this.#motion.redraw(() => {
      this.#own.hidden = controls === null;
      players.forEach((player, seat) => {
        const name = seat === own ? msg("You") : people[seat].name;
        this.#seats[seat].draw(player, name, target, seat === own && controls !== null);
      });
      if (controls && own !== null) this.#layout.draw(own, players[own], controls, inUse);
    });
    if (!controls) return;
    const prompt = this.#choice?.pile ? msg("Now pick the tree.") : msg("Pick the card to move.");
    this.#advice.replaceChildren(...markdown(this.#choice ? prompt : controls.advice));
    this.#choose.ariaPressed = String(this.#choice !== null);
    this.#choose.classList.toggle("primary", this.#choice !== null);
    this.#stuck.disabled = controls.sayStuck === null;
  }

  /**
   * @param {string | undefined} pile
   * @param {Point} [point]
   */
  #tap(pile, point) {
    if (!pile || !this.#taps.accept(pile, point)) return;
    const choice = this.#choice;
    if (choice && !choice.pile && this.#moveFor(pile, WHEREVER)) {
      this.#setChoice({ ...choice, pile, card: this.#topOf(pile) });
      this.#frame.say(msg("Now pick the tree."));
    } else {
      this.#setChoice(null);
      if (pile === DRAW) void this.#send(DRAW, this.#game.controls?.flip);
      else if (!choice?.pile) void this.#send(pile, this.#moveFor(pile, WHEREVER));
      else void this.#send(choice.pile, this.#moveFor(choice.pile, pile));
    }
    this.#draw();
  }

  /** @param {Touch} touch */
  #drag(touch) {
    const pile = pileUnder(touch);
    if (!pile) return null;
    const cannotLift = !this.#moveFor(pile, CANOPY) || this.#sender.waiting.includes(pile);
    if (cannotLift || this.#lockOut.isOn) {
      if (pile === DRAW || this.#choice?.pile) this.#tap(pile, touch.start);
      return null;
    }
    const held = this.#layout.cards(pile).at(-1);
    this.#dragged = pile;
    this.#draw();
    return dragCard(pile, touch, this.#layout, this.#canopies, (to) => {
      // A shift or a new deal may have taken the card away.
      const isStillHeld = this.#layout.cards(pile).at(-1) === held;
      this.#dragged = null;
      if (isStillHeld && to === WHEREVER) this.#tap(pile, touch.start);
      else if (isStillHeld && to !== null) {
        this.#setChoice(null);
        void this.#send(pile, this.#moveFor(pile, to));
      }
      this.#draw();
    });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const isElsewhere = /** @type {HTMLElement} */ (event.target).closest("select");
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isElsewhere || isShortcut || event.repeat || !this.#game?.controls) return;
    const key = event.key.toLowerCase();
    if (key === "t" || (key === "escape" && this.#choice)) this.#toggleChoosing();
    else if (key === "r") this.#readOut();
    else this.#tap(PILE_KEYS[key]);
  }

  /**
   * @param {string} pile
   * @param {string} to
   */
  #moveFor(pile, to) {
    return this.#game.controls?.tries[pile]?.[to];
  }

  /**
   * @param {string} pile
   * @param {Tagged | null | undefined} move
   */
  async #send(pile, move) {
    if (!move || this.#lockOut.isOn) return;
    const changing = pile === DRAW ? COMPOST : pile;
    const before = this.#topOf(changing);
    await this.#sender.send(pile, move);
    if (this.#player && this.#game.controls && this.#topOf(changing) !== before) {
      this.#frame.say(describePile(this.#player, changing));
    }
  }

  #toggleChoosing() {
    this.#setChoice(this.#choice ? null : { round: this.#game.round });
    if (this.#choice) this.#frame.say(msg("Pick the card to move."));
    this.#draw();
  }

  #sayStuck() {
    const move = this.#game.controls?.sayStuck;
    if (move) void this.#sender.send("stuck", move);
  }

  #readOut() {
    const player = this.#player;
    const tops = this.#game.players.flatMap(({ canopy }) => canopy.map(topName)).sort();
    const cards = [...new Set(tops)].join(", ");
    this.#frame.say(cards ? msg("Canopies: {cards}.", { cards }) : msg("Canopies: empty."));
    if (player) this.#frame.say(PILES.map((pile) => describePile(player, pile)).join(". "));
  }
}

/** @param {Touch} touch */
function pileUnder({ target }) {
  return target.closest("[data-pile]")?.getAttribute("data-pile") ?? undefined;
}
