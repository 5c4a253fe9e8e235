/** A Banapples match: everyone's canopy, the player's own cards, and what each gesture does. */

import { button, element, setText } from "../dom.js";
import { watchGestures } from "../gestures.js";
import { markdown } from "../markdown.js";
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

/** @import { Touch } from "../gestures.js" */
/** @import { Frame, State, Tagged } from "../protocol.js" */
/** @import { Game } from "./game.js" */

const KEYS_HELP =
  "S plays your seed, 1 to 3 a tree, and C your compost. F flips. " +
  "T, a pile and a tree puts a card on that tree. R reads out the cards.";
/** @type {Record<string, string | undefined>} */
const PILE_KEYS = { s: SEED, 1: TREES[0], 2: TREES[1], 3: TREES[2], c: COMPOST, f: DRAW };
/** A second tap this soon was meant for the same card, and not for the one that has turned up. */
const DOUBLE_TAP_MS = 250;

/**
 * @param {HTMLElement} stage
 * @param {Frame} frame
 */
export function mount(stage, frame) {
  return new BanapplesBoard(stage, frame);
}

class BanapplesBoard {
  #life = new AbortController();
  #state = /** @type {State} */ ({});
  #motion = new Motion();
  #layout = new Layout(this.#motion);
  /** @type {SeatView[]} */
  #seats = [];
  #canopies = element("div", { class: "seats" });
  #advice = element("div", { class: "advice" });
  #choose = button("Pick tree", () => this.#toggleChoosing());
  #stuck = button("I'm stuck", () => this.#sayStuck());
  #own = element("div", { class: "own" });
  /** The deal and the seat that the cards on the table were drawn for. */
  #drawnFor = "";
  /** @type {WeakMap<Tagged, string>} The pile that each move that has been sent is for. */
  #pileOf = new WeakMap();
  /** @type {string | null} */
  #dragged = null;
  /** @type {{pile: string | null} | null} Set while a card and then its tree are being picked. */
  #choice = null;
  #lastTap = { pile: "", at: 0 };
  #lockOut;
  #frame;

  /**
   * @param {HTMLElement} stage
   * @param {Frame} frame
   */
  constructor(stage, frame) {
    const { signal } = this.#life;
    this.#frame = frame;
    this.#lockOut = new LockOutBar(frame);
    const bar = [this.#advice, this.#choose, this.#stuck, this.#lockOut.element];
    const keys = element("p", { id: "keys", class: "keys" }, KEYS_HELP);
    this.#own.append(this.#layout.element, element("div", { class: "bar" }, keys, ...bar));
    stage.append(element("div", { class: "banapples" }, this.#canopies, this.#own));
    watchGestures(
      this.#layout.element,
      { tap: (touch) => this.#tap(pileUnder(touch)), drag: (touch) => this.#drag(touch) },
      signal,
    );
    addEventListener("keydown", (event) => this.#key(event), { signal });
  }

  /**
   * @param {State} state
   * @param {Tagged[]} events
   */
  update(state, events) {
    this.#state = state;
    const { round, target, controls } = this.#game;
    const drawnFor = `${round} ${state.table.seat} ${controls === null}`;
    if (drawnFor !== this.#drawnFor) this.#arrange(drawnFor);
    setText(this.#frame.status, `Round ${round} · to ${target}`);
    this.#lockOut.update(this.#player?.lockOut ?? null, controls?.lockOutSeconds ?? 0);
    this.#draw();
    for (const event of events) announce(event, state.table, this.#frame);
  }

  destroy() {
    this.#life.abort();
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

  /** The piles whose last move has yet to be answered. */
  get #waiting() {
    return this.#frame.unconfirmed().flatMap((move) => this.#pileOf.get(move) ?? []);
  }

  /** @param {string} drawnFor */
  #arrange(drawnFor) {
    const { players, controls } = this.#game;
    const own = this.#state.table.seat;
    this.#drawnFor = drawnFor;
    this.#choice = null;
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
    const inUse = new Set([...this.#waiting, this.#dragged ?? "", this.#choice?.pile ?? ""]);
    this.#motion.redraw(() => {
      this.#own.hidden = controls === null;
      players.forEach((player, seat) => {
        const name = seat === own ? "You" : people[seat].name;
        this.#seats[seat].draw(player, name, target, seat === own ? controls?.reminder : undefined);
      });
      if (controls && own !== null) this.#layout.draw(own, players[own], controls, inUse);
    });
    if (!controls) return;
    const prompt = this.#choice?.pile ? "Now pick the tree." : "Pick the card to move.";
    this.#advice.replaceChildren(...markdown(this.#choice ? prompt : controls.advice));
    this.#choose.ariaPressed = String(this.#choice !== null);
    this.#stuck.disabled = controls.sayStuck === null;
  }

  /** @param {string | undefined} pile */
  #tap(pile) {
    const at = performance.now();
    if (!pile || (pile === this.#lastTap.pile && at - this.#lastTap.at < DOUBLE_TAP_MS)) return;
    const choice = this.#choice;
    this.#lastTap = { pile, at };
    if (choice && !choice.pile && this.#tryFor(pile, WHEREVER)) {
      choice.pile = pile;
      this.#frame.say("Now pick the tree.");
    } else {
      this.#choice = null;
      if (pile === DRAW) void this.#send(DRAW, this.#game.controls?.flip);
      else if (!choice?.pile) void this.#send(pile, this.#tryFor(pile, WHEREVER));
      else void this.#send(choice.pile, this.#tryFor(choice.pile, pile));
    }
    this.#draw();
  }

  /** @param {Touch} touch */
  #drag(touch) {
    const pile = pileUnder(touch);
    if (pile === DRAW) this.#tap(pile);
    if (!pile || !this.#tryFor(pile, CANOPY) || !this.#isFree(pile)) return null;
    const held = this.#layout.cards(pile).at(-1);
    this.#dragged = pile;
    this.#choice = null;
    this.#draw();
    return dragCard(pile, touch, this.#layout, this.#canopies, (to) => {
      // A shift or a new deal may have taken the card away.
      const isStillHeld = this.#layout.cards(pile).at(-1) === held;
      this.#dragged = null;
      if (to !== null && isStillHeld) void this.#send(pile, this.#tryFor(pile, to));
      this.#draw();
    });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const isElsewhere = /** @type {HTMLElement} */ (event.target).closest("dialog, select");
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
  #tryFor(pile, to) {
    return this.#game.controls?.tries.find((each) => each.pile === pile && each.to === to)?.move;
  }

  /** @param {string} pile */
  #isFree(pile) {
    return !this.#lockOut.isOn && !this.#waiting.includes(pile);
  }

  /**
   * @param {string} pile
   * @param {Tagged | null | undefined} move
   */
  async #send(pile, move) {
    if (!move || !this.#isFree(pile)) return;
    this.#pileOf.set(move, pile);
    const landed = await this.#frame.play(move);
    if (landed && this.#player && this.#game.controls && !this.#lockOut.isOn) {
      this.#frame.say(describePile(this.#player, pile === DRAW ? COMPOST : pile));
    }
  }

  #toggleChoosing() {
    this.#choice = this.#choice ? null : { pile: null };
    if (this.#choice) this.#frame.say("Pick the card to move.");
    this.#draw();
  }

  #sayStuck() {
    const move = this.#game.controls?.sayStuck;
    if (move) void this.#frame.play(move);
  }

  #readOut() {
    const player = this.#player;
    const tops = this.#game.players.flatMap(({ canopy }) => canopy.map(topName)).sort();
    this.#frame.say(`Canopies: ${[...new Set(tops)].join(", ") || "empty"}.`);
    if (player) this.#frame.say(PILES.map((pile) => describePile(player, pile)).join(". "));
  }
}

/** @param {Touch} touch */
function pileUnder({ target }) {
  return target.closest("[data-pile]")?.getAttribute("data-pile") ?? undefined;
}
