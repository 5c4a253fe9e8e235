/** Setanagrams and Ascending: the grid, the word being spelled, the players, and each gesture. */

import { element } from "../dom.js";
import { DOUBLE_TAP_MS } from "../double-tap.js";
import { watchGestures } from "../gestures.js";
import { markdown, plainText } from "../markdown.js";
import { msg } from "../messages.js";
import { isShortcut } from "../tiles.js";
import { redraw, setInline } from "../redraw.js";
import { sound } from "../sound.js";
import { Clock } from "./clock.js";
import { GridView } from "./grid.js";
import { Players } from "./players.js";
import { Spelling } from "./spelling.js";
import { Tray } from "./tray.js";

/** @import { Touch } from "../gestures.js" */
/** @import { Frame, State, Table } from "../protocol.js" */
/** @import { Game, GameEvent } from "./sent.js" */

/**
 * @param {HTMLElement} stage
 * @param {Frame} frame
 */
export function mount(stage, frame) {
  return new SetanagramsBoard(stage, frame);
}

class SetanagramsBoard {
  #lifetime = new AbortController();
  #game = /** @type {Game} */ ({});
  #spelling = new Spelling();
  #grid = new GridView(this.#lifetime.signal);
  #players = new Players((seat) => this.#frame.press("board", String(seat)));
  #clock = new Clock();
  #goal = element("div", { class: "goal" });
  #bag = element("span");
  #calledAt = -Infinity;
  #tray;
  #root;
  #frame;

  /**
   * @param {HTMLElement} stage
   * @param {Frame} frame
   */
  constructor(stage, frame) {
    const { signal } = this.#lifetime;
    this.#frame = frame;
    this.#spelling.picks = frame.savedDraft() ?? [];
    this.#tray = new Tray({
      remove: (place) => this.#edit(() => this.#spelling.remove(place)),
      clear: () => this.#edit(() => this.#spelling.clear()),
      pass: () => void frame.play({ type: "Pass", grid: this.#game.grid.number }),
      call: () => void this.#call(),
      press: frame.press,
    });
    const felt = element("div", { class: "felt" });
    felt.append(this.#goal, this.#grid.element, this.#clock.element);
    const parts = [this.#players.element, felt, this.#tray.element];
    const layout = element("div", { class: "layout" }, ...parts);
    this.#root = stage.appendChild(element("div", { class: "setanagrams" }, layout));
    frame.status.append(this.#bag);

    const tap = (/** @type {Touch} */ { target }) => {
      const cell = this.#grid.cellOf(target);
      if (this.#game.caller && cell !== null) this.#edit(() => this.#spelling.toggle(cell));
    };
    // A hurried tap often slides a little, so a drag counts as a tap too.
    const drag = (/** @type {Touch} */ touch) => ({
      move() {},
      drop: () => tap(touch),
      cancel() {},
    });
    watchGestures(this.#grid.element, { tap, drag }, signal);
    addEventListener("keydown", (event) => this.#key(event), { signal });
  }

  /**
   * @param {State} state
   * @param {GameEvent[]} events
   */
  update({ game, table }, events) {
    this.#game = game;
    const sent = this.#tray.sentTiles;
    const gone = this.#grid.show(game.grid);
    if (!game.caller) this.#spelling.clear();
    this.#root.classList.toggle("over", table.phase !== "playing");
    this.#players.show(game, table);
    this.#clock.show(game, this.#frame);
    redraw(this.#goal, game.goal, () => markdown(game.goal));
    if (game.bag !== null) setInline(this.#bag, msg("**{count}** in the bag", { count: game.bag }));
    this.#showSpelling();
    for (const event of events) {
      if (event.type === "Called") {
        this.#players.flyWordTo(event.seat, event.seat === table.seat ? [...sent, ...gone] : gone);
      }
      this.#announce(event, table);
    }
    const isGridNew = events.some(({ type }) => ["Called", "Grew", "Redealt"].includes(type));
    if (game.caller && isGridNew) this.#frame.say(describeNewTiles(game));
  }

  destroy() {
    this.#lifetime.abort();
  }

  /** Whether a press of Call now would be the second half of a double press. */
  get #hasJustCalled() {
    const isOnItsWay = this.#frame.unconfirmed().some(({ type }) => type === "Call");
    return isOnItsWay || performance.now() - this.#calledAt < DOUBLE_TAP_MS;
  }

  #showSpelling() {
    const { grid, caller } = this.#game;
    this.#spelling.matchTo(grid.cells);
    this.#frame.saveDraft(this.#spelling.picks);
    this.#grid.mark(this.#spelling.picks, caller !== null);
    this.#tray.element.hidden = !caller;
    if (caller) this.#tray.show(caller, this.#spelling, this.#frame.unconfirmed());
  }

  /** @param {() => void} change Changes the word being spelled. */
  #edit(change) {
    change();
    sound("click");
    this.#showSpelling();
  }

  async #call() {
    const spelling = this.#spelling;
    const { picks, word, isInGrid } = spelling;
    if (!word) {
      if (!this.#hasJustCalled)
        this.#frame.note(msg("First tap tiles in the grid, to spell a word."));
      return;
    }
    spelling.clear();
    this.#calledAt = performance.now();
    // As in a DM, a word that the grid can't spell causes no lock-out.
    const call = { type: "Call", word, may_be_talk: !isInGrid, grid: this.#game.grid.number };
    const isAccepted = await this.#frame.play(call);
    const miss = this.#game.caller?.miss;
    if (!isAccepted && spelling.picks.length === 0) spelling.picks = picks;
    if (isAccepted && miss) {
      sound("refusal");
      this.#tray.animateMiss(miss.lockOutSeconds);
      this.#frame.say(plainText(miss.text));
    }
    this.#showSpelling();
  }

  /**
   * @param {GameEvent} event
   * @param {Table} table
   */
  #announce(event, { seat, players }) {
    switch (event.type) {
      case "Called":
        this.#frame.banner(event.word, event.seat === seat ? msg("You") : players[event.seat].name);
        return sound("alert");
      case "Grew":
      case "Redealt":
        // This cause follows a call, whose banner should stay up.
        if (event.cause === "no word") return;
        this.#frame.banner(event.type === "Grew" ? msg("More tiles") : msg("A fresh grid"), "");
        return sound("click");
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key } = event;
    const target = /** @type {HTMLElement} */ (event.target);
    if (!this.#game.caller || isShortcut(event) || target.closest("select")) return;
    // A clicked tile keeps the focus, so Enter on a tile calls the word. Space picks the tile.
    if (key === "Enter" && target.closest("button") && !target.closest(".grid")) return;
    if (key === "Enter") {
      if (!event.repeat) void this.#call();
    } else if (key === "Backspace") this.#edit(() => this.#spelling.remove(-1));
    else if (key === "Escape") this.#edit(() => this.#spelling.clear());
    else if (/^\p{L}$/u.test(key))
      this.#edit(() => this.#frame.tilesFor(key).forEach((each) => this.#spelling.type(each)));
    else return;
    event.preventDefault();
    this.#tray.focus();
  }
}

/** @param {Game} game */
function describeNewTiles({ grid: { cells, fresh } }) {
  return fresh.length > 0
    ? msg("New tiles: {tiles}.", { tiles: fresh.map((cell) => cells[cell]).join(", ") })
    : msg("The grid: {tiles}.", { tiles: cells.filter(Boolean).join(", ") });
}
