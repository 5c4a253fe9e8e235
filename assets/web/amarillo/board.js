/** Amarillo: the trees, every mat, and the steps of taking tiles and of scoring a line. */

import { element, setText } from "../dom.js";
import { plainText } from "../markdown.js";
import { listed, msg } from "../messages.js";
import { sound } from "../sound.js";
import { DraftChoice, ScoringChoice } from "./choices.js";
import { showFlights, whereTilesAre } from "./flights.js";
import { KEYS_HELP, controls, handleKey } from "./keyboard.js";
import { Market } from "./market.js";
import { describeMat, drawMat, pointsOf } from "./mat.js";
import { announce } from "./news.js";
import { COMPOST, control, redraw } from "./pieces.js";
import { heading, largeMat, showRivals } from "./rivals.js";
import { scoringSheet, sumsSheet, takingSheet } from "./sheets.js";

/** @import { Frame, State } from "../protocol.js" */
/** @import { Game, GameEvent, Mat, Scoring, Taking } from "./sent.js" */
/** @import { CellTargets, LineTargets } from "./mat.js" */

/**
 * @param {HTMLElement} stage
 * @param {Frame} frame
 */
export function mount(stage, frame) {
  return new AmarilloBoard(stage, frame);
}

class AmarilloBoard {
  #lifetime = new AbortController();
  #state = /** @type {State} */ ({});
  #market = new Market((source, group) => this.#pickOffer(source, group), this.#lifetime.signal);
  #rivals = element("div", { class: "rivals" });
  #sheet = element("div", { class: "sheet" });
  #prompt = element("p", { class: "prompt" });
  #goal = element("p", { class: "goal" });
  #own = element("div", { class: "own", role: "group", "aria-label": msg("Your mat") });
  #round = element("b");
  /** The `data-key` prefix of the buttons for the player's next pick. */
  #step = "";
  /** @type {string | undefined} The decision that the player was last told to make. */
  #alertedFor;
  /** Whether a tap on a composted tile moves it to the end, instead of into the line. */
  #isReordering = false;
  #draftChoice;
  #scoringChoice;
  #root;
  #frame;

  /**
   * @param {HTMLElement} stage
   * @param {Frame} frame
   */
  constructor(stage, frame) {
    this.#frame = frame;
    this.#draftChoice = new DraftChoice(frame, () => this.#draw());
    this.#scoringChoice = new ScoringChoice(frame);
    const middle = element("div", { class: "middle" }, this.#market.element, this.#sheet);
    const keys = element("p", { class: "keys" }, KEYS_HELP);
    const parts = [this.#goal, this.#rivals, middle, this.#prompt, this.#own, keys];
    this.#root = element("div", { class: "amarillo" }, ...parts);
    stage.append(element("div", { class: "amarillo-space" }, this.#root));
    frame.status.append(msg("Round"), " ", this.#round);
    addEventListener("keydown", (event) => this.#key(event), { signal: this.#lifetime.signal });
  }

  /**
   * @param {State} state
   * @param {GameEvent[]} events
   */
  update(state, events) {
    this.#state = state;
    this.#draw(events);
    for (const event of events) announce(event, state, this.#frame);
    const { taking, scoring, round } = this.#game;
    const decision = taking?.decision ?? (scoring ? `scoring ${round}` : undefined);
    if (decision && decision !== this.#alertedFor) {
      sound("alert");
      this.#frame.say(this.#prompt.textContent ?? "");
    }
    this.#alertedFor = decision;
  }

  destroy() {
    this.#lifetime.abort();
  }

  /** @returns {Game} */
  get #game() {
    return this.#state.game;
  }

  /** What is picked towards a take. Null unless the reader is to take tiles. */
  get #draft() {
    const { taking } = this.#game;
    return taking && this.#draftChoice.read(taking);
  }

  /** The reader's seat. Null for a spectator, and once the game is over. */
  get #seat() {
    const { phase, seat } = this.#state.table;
    return phase === "playing" ? seat : null;
  }

  get #isSending() {
    return this.#frame.unconfirmed().length > 0;
  }

  /** @param {GameEvent[]} [events] */
  #draw(events = []) {
    if (this.#lifetime.signal.aborted) return;
    const [game, { table }] = [this.#game, this.#state];
    const [before, step] = [whereTilesAre(this.#root), this.#step];
    const hadFocus = this.#root.contains(document.activeElement);
    setText(this.#round, String(game.round));
    setText(this.#goal, game.goal);
    this.#goal.classList.toggle("last-round", game.isLastRound);
    this.#root.style.setProperty("--tree-rows", String(Math.ceil(game.sources.length / 2)));
    this.#root.classList.toggle("watching", this.#seat === null);
    this.#root.classList.toggle("scoring", game.scoring !== null);
    this.#root.classList.toggle("your-move", Boolean(game.taking ?? game.scoring));
    this.#root.classList.toggle("over", table.phase !== "playing");
    showRivals(this.#rivals, game, table.players, this.#seat, (seat) => this.#openMat(seat));
    if (game.taking) this.#drawTaking(game.taking);
    else if (game.scoring) this.#drawScoring(game.scoring);
    else this.#drawWaiting();
    this.#market.show(game, this.#draft?.offer ?? [], Boolean(this.#draft?.preview));

    const isFocusLost = !this.#root.contains(document.activeElement);
    if (hadFocus && (isFocusLost || step !== this.#step)) this.#focusOnStep();
    showFlights(before, whereTilesAre(this.#root), events);
  }

  /** @param {Taking} taking */
  #drawTaking(taking) {
    const { offer, destination, previews, preview } = this.#draftChoice.read(taking);
    const onPick = (/** @type {string} */ to) => this.#pickDestination(to);
    const aim = { destinations: taking.destinations, previews, chosen: destination, onPick };
    const isAiming = offer.length > 0 && !this.#isSending;
    this.#drawOwn({ mat: preview?.mat, aim: isAiming ? aim : undefined });
    if (!preview) this.#isReordering = false;
    const isReordering = this.#isReordering;
    redraw(this.#sheet, [preview, isAiming, isReordering], () => {
      if (!preview || !isAiming) return [];
      return takingSheet(this.#game, preview, isReordering, {
        adjust: (compost) => this.#adjust(compost),
        toggleReordering: () => {
          this.#isReordering = !isReordering;
          this.#draw();
        },
        back: () => this.#back(),
        confirm: () => this.#confirm(),
      });
    });
    if (this.#isSending) this.#ask("", "");
    else if (preview) {
      const canKeep = destination !== COMPOST && !isReordering;
      const advice = canKeep
        ? msg("Tap a tile to keep or compost it.")
        : msg("Tap a composted tile to put it last.");
      this.#ask("confirm", advice);
    } else if (isAiming) this.#ask("to", msg("Now tap a line, or the compost."));
    else this.#ask("offer", msg("Your turn. Tap a group of tiles."));
  }

  /** @param {Scoring} scoring */
  #drawScoring(scoring) {
    const picked = this.#scoringChoice.read(scoring);
    const { letters, placements, chosen } = picked;
    const onPick = (/** @type {number} */ column) => this.#pickPlacement({ column });
    this.#drawOwn({ cells: { row: scoring.line, placements, chosen, onPick } });
    redraw(this.#sheet, picked, () =>
      scoringSheet(this.#game, picked, {
        pickLetter: (letter) => this.#pickPlacement({ letter }),
        confirm: () => this.#confirm(),
      }),
    );
    const line = scoring.line + 1;
    const prompt =
      letters.length > 1
        ? msg("Score line {line}. Tap a letter, and a cell.", { line })
        : msg("Score line {line}. Tap a cell.", { line });
    this.#ask(chosen ? "confirm" : "column", prompt);
  }

  #drawWaiting() {
    const [game, { players, paused }] = [this.#game, this.#state.table];
    const isDrafting = game.sources.length > 0;
    const sums = game.mats.map(({ sum }) => sum);
    this.#drawOwn({});
    redraw(this.#sheet, [isDrafting, sums], () => (isDrafting ? [] : sumsSheet(game, players)));
    const names = listed(game.movers.map((seat) => players[seat].name));
    const waiting = isDrafting
      ? msg("{name} to take…", { name: names })
      : msg("Scoring: waiting for {names}…", { names });
    this.#ask("", names && !paused ? waiting : "");
  }

  /** @param {{mat?: Mat, aim?: LineTargets, cells?: CellTargets}} move `mat` is a preview. */
  #drawOwn(move) {
    const [game, seat] = [this.#game, this.#seat];
    if (seat === null) return void redraw(this.#own, null, () => []);
    const { mat = game.mats[seat], aim, cells } = move;
    redraw(this.#own, [seat, mat, aim, cells], () => {
      const title = heading(msg("You"), mat);
      const label = msg("You: {mat}", { mat: describeMat(mat) });
      // The heading overlaps the top line, so it isn't a button while the lines are.
      const top = aim ? title : control("own", label, () => this.#openMat(seat), title);
      return [top, drawMat({ game, mat, owner: `seat ${seat}`, aim, cells })];
    });
  }

  /**
   * @param {string} step
   * @param {string} prompt
   */
  #ask(step, prompt) {
    this.#step = this.#root.dataset.step = step;
    setText(this.#prompt, prompt);
  }

  #focusOnStep() {
    controls(this.#root, this.#step || "own")
      .at(0)
      ?.focus();
  }

  /**
   * @param {string} source
   * @param {string} group
   */
  #pickOffer(source, group) {
    const offer = this.#draft?.offer;
    if (!offer)
      return this.#frame.note(
        this.#seat === null ? msg("You are watching.") : msg("It isn’t your turn."),
      );
    void this.#choose(offer[0] === source && offer[1] === group ? [] : [source, group]);
  }

  /** @param {string} destination */
  #pickDestination(destination) {
    const { taking } = this.#game;
    if (!taking) return;
    if (!taking.destinations.includes(destination)) {
      return this.#frame.note(msg("That line is full until this round is scored."));
    }
    const now = this.#draftChoice.read(taking);
    if (now.destination !== destination) void this.#choose([...now.offer, destination]);
  }

  /** @param {string} compost */
  #adjust(compost) {
    const now = this.#draft;
    if (now?.destination && !now.isAdjusting) {
      void this.#choose([...now.offer, now.destination, compost]);
    }
  }

  /** @param {string[]} picked */
  async #choose(picked) {
    if (!this.#game.taking || this.#isSending) return;
    sound("click");
    await this.#draftChoice.choose(this.#game.taking, picked);
    const preview = this.#draft?.preview;
    if (preview) this.#frame.say(plainText(preview.text));
  }

  /** @param {{letter: string} | {column: number}} pick */
  #pickPlacement(pick) {
    const { scoring } = this.#game;
    if (!scoring || this.#isSending) return;
    this.#scoringChoice.choose(scoring, pick);
    const { chosen } = this.#scoringChoice.read(scoring);
    sound("click");
    this.#draw();
    if (chosen) this.#frame.say(plainText(chosen.text));
  }

  #back() {
    const now = this.#draft;
    if (now?.offer.length) void this.#choose(now.destination ? now.offer : []);
    if (this.#isSending || !this.#game.scoring) return;
    this.#scoringChoice.choose(this.#game.scoring, { column: undefined });
    this.#draw();
  }

  #confirm() {
    const [draft, { scoring }] = [this.#draft, this.#game];
    const chosen = draft ? draft.preview : scoring && this.#scoringChoice.read(scoring).chosen;
    if (chosen && !draft?.isAdjusting && !this.#isSending) void this.#frame.play(chosen.move);
  }

  /** @param {number} seat */
  #openMat(seat) {
    const title = `${this.#state.table.players[seat].name} · ${pointsOf(this.#game.mats[seat])}`;
    this.#frame.showDialog(title, largeMat(this.#game, seat));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const step = this.#step === "confirm" ? (this.#game.taking ? "to" : "column") : this.#step;
    const back = () => this.#back();
    if (step && handleKey(event, this.#root, step, back, this.#frame.tilesFor))
      event.preventDefault();
  }
}
