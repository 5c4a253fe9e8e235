/** A crossword game: the grid, the hand, the rivals, and what each gesture on them does. */

import { button, element, setText } from "../dom.js";
import { watchGestures } from "../gestures.js";
import { iconButton } from "../icons.js";
import { msg } from "../messages.js";
import { Rack } from "../rack.js";
import { flyFrom } from "../tiles.js";
import { Captions } from "./captions.js";
import { CENTRE } from "./cells.js";
import { dragTiles } from "./dragging.js";
import { Editor } from "./editor.js";
import { expected } from "./game.js";
import { announceFinishers, withGhosts } from "./ghosts.js";
import { GridView } from "./grid.js";
import { KEYS_HELP, handleKey, whereabouts } from "./keyboard.js";
import { announce } from "./news.js";
import { Notes } from "./notes.js";
import { Rivals } from "./rivals.js";
import { moveSender } from "./sender.js";
import { Toolbar } from "./toolbar.js";

/** @import { Point, Touch } from "../gestures.js" */
/** @import { Frame, State, Tagged } from "../protocol.js" */
/** @import { Game, Ghost } from "./sent.js" */

/** Team-mates hear of a drag at most this often, which keeps well inside the server's limit. */
const POINT_EVERY_MS = 100;
/** More tiles than this just appear, since so many flights at once would only be noise. */
const MOST_FLIGHTS = 12;

/**
 * @param {HTMLElement} stage
 * @param {Frame} frame
 */
export function mount(stage, frame) {
  return new CrosswordBoard(stage, frame);
}

class CrosswordBoard {
  #life = new AbortController();
  #state = /** @type {State} */ ({});
  #editor = new Editor((move) => this.#play(move));
  #grid = new GridView(this.#life.signal);
  #rack = new Rack(this.#life.signal);
  #rivals = new Rivals((seat) => this.#pickRival(seat));
  #hand = element("div", { class: "hand" }, this.#rack.element);
  #back = button("", () => this.#watch(null), "primary back once");
  /** @type {number | null} A seat whose grid the player has asked to see. */
  #watched = null;
  /** @type {number | null} The seat whose grid was last drawn. */
  #drawnSeat = null;
  /** @type {HTMLElement | null} The tile in the hand that the latest gesture used. */
  #leaving = null;
  /** @type {Ghost[]} As they were at the last update. */
  #ghosts = [];
  #isDropping = false;
  #canUndo = false;
  #pointedAt = 0;
  #pointTimer = 0;
  #toolbar;
  #captions;
  #notes;
  /** @type {(move: Tagged) => void} */
  #play;
  #frame;

  /**
   * @param {HTMLElement} stage
   * @param {Frame} frame
   */
  constructor(stage, frame) {
    const { signal } = this.#life;
    this.#frame = frame;
    this.#captions = new Captions(frame.status);
    this.#notes = new Notes(frame.press);
    this.#play = moveSender(frame);
    this.#toolbar = new Toolbar(this.#editor, {
      undo: () => this.#undo(),
      sort: () => this.#rack.sort(),
      shuffle: () => this.#rack.shuffle(),
      dump: () => this.#partWithHeld({ type: "Dump" }),
      call: () => this.#call(),
      changed: () => this.#draw(),
    });
    const fit = iconButton("fit", msg("Fit the grid on the screen"), () => this.#grid.fit());
    const keys = element("p", { id: "grid-keys", class: "keys" }, KEYS_HELP);
    const { heading, advice, hindrance } = this.#captions;
    const window = element("div", { class: "window" }, this.#grid.element, advice);
    const felt = element("div", { class: "felt" }, heading, window, fit);
    this.#hand.append(hindrance);
    const side = element("div", { class: "side" }, this.#rivals.element, this.#notes.element);
    side.append(this.#back, this.#toolbar.element, this.#hand, keys);
    stage.append(element("div", { class: "crossword" }, felt, side));

    const { camera } = this.#grid;
    watchGestures(
      this.#grid.element,
      {
        tap: (touch) => this.#tapCell(this.#grid.cellAt(touch.start)),
        drag: (touch) => this.#dragFromGrid(touch) ?? camera.pan(touch.start),
        pinch: (from, to, factor) => camera.pinch(from, to, factor),
      },
      signal,
    );
    watchGestures(
      this.#rack.element,
      { tap: (touch) => this.#tapHand(touch), drag: (touch) => this.#dragFromHand(touch) },
      signal,
    );
    addEventListener("keydown", (event) => this.#key(event), { signal });
  }

  /**
   * @param {State} state
   * @param {Tagged[]} events
   */
  update(state, events) {
    const draft = this.#state.table ? null : this.#frame.savedDraft();
    if (state.table.phase === "playing")
      announceFinishers(this.#ghosts, /** @type {Ghost[]} */ (state.ghosts), this.#frame);
    this.#ghosts = /** @type {Ghost[]} */ (state.ghosts);
    this.#state = withGhosts(state);
    if (events.some(({ type }) => type === "ReviewOpened" || type === "PlayResumed")) {
      this.#watched = null;
    }
    if (!this.#canPlay) this.#editor.clear();
    this.#draw();
    if (draft && this.#canPlay) {
      this.#editor.restore(draft);
      this.#draw();
    }
    for (const event of events) announce(event, state, this.#frame);
  }

  /**
   * @param {number} seat
   * @param {number[]} cells
   */
  pointed(seat, cells) {
    this.#grid.mark(`pointer ${seat}`, cells, this.#state.table.players[seat].name);
  }

  destroy() {
    this.#life.abort();
  }

  /** @returns {Game} */
  get #game() {
    return this.#state.game;
  }

  get #shownSeat() {
    const { boards, underReview } = this.#game;
    const { seat } = this.#state.table;
    const own = seat !== null && !boards[seat].out ? seat : null;
    const best = boards.find((board) => board.won) ?? boards.find((board) => !board.out);
    return this.#watched ?? underReview ?? own ?? (best ? boards.indexOf(best) : 0);
  }

  get #canPlay() {
    const { hand, underReview } = this.#game;
    const isOn = this.#state.table.phase === "playing" && underReview === null;
    return isOn && hand !== null && this.#watched === null;
  }

  #draw() {
    const [game, editor, { table }] = [this.#game, this.#editor, this.#state];
    const seat = this.#shownSeat;
    const board = game.boards[seat];
    const moves = this.#frame.unconfirmed();
    const own = expected(game.boards[table.seat ?? seat], game.hand, moves);
    const grid = seat === table.seat ? own.grid : expected(board, null, []).grid;
    editor.grid = grid;
    editor.hand = own.hand;
    this.#canUndo = own.canUndo;
    editor.selection = editor.selection.filter((cell) => grid.has(cell));

    // Draw the surroundings first, since they decide how much room the grid has.
    this.#drawSurroundings(seat, own, moves.length === 0);
    const onGrid = this.#grid.show(grid, board.outline);
    const inHand = this.#rack.hold(own.hand, this.#leaving);
    if (seat !== this.#drawnSeat) this.#grid.fit(true);
    else if (!this.#isDropping) this.#showFlights(onGrid, inHand);
    this.#drawnSeat = seat;
    if (editor.held && !this.#rack.tiles.includes(editor.held)) editor.held = null;

    this.#grid.setLook("bad", board.bad);
    this.#grid.setLook("loose", board.loose);
    this.#grid.setLook("selected", editor.selection);
    this.#grid.showCursor(editor.cursor);
    // An empty hand is a pause, and so the moment to bring back what was panned out of view.
    if (inHand.removed.length > 0 && own.hand.length === 0) this.#grid.camera.movedByHand = false;
    const laid = Number(onGrid.added.at(-1)?.dataset.cell) || null;
    this.#grid.keepInView(editor.cursor?.cell ?? laid);
    this.#markHand(game.hand?.fresh ?? "");
    this.#frame.saveDraft(editor.draft);
  }

  /**
   * @param {number} seat Whose grid is shown.
   * @param {ReturnType<typeof expected>} own
   * @param {boolean} isSettled No move is on its way.
   */
  #drawSurroundings(seat, { grid, hand, canUndo }, isSettled) {
    const [game, { table }, canPlay] = [this.#game, this.#state, this.#canPlay];
    const isOwnReplay = document.body.classList.contains("replaying") && seat === table.seat;
    this.#toolbar.element.hidden = this.#hand.inert = !canPlay;
    this.#hand.hidden = !canPlay && !isOwnReplay;
    this.#toolbar.show(game, { isSettled, canUndo, hasTiles: hand.length > 0 });
    this.#rivals.show(table, game, seat);
    this.#notes.show(game, canPlay ? null : seat);
    const progress = { isSettled, needsStart: canPlay && grid.size === 0 };
    this.#grid.element.ariaLabel = this.#captions.show(this.#state, seat, progress);
    const isReview = game.underReview !== null;
    const hasOwnGrid = table.seat !== null && !game.boards[table.seat].out;
    this.#back.hidden = this.#watched === null || !(isReview || hasOwnGrid);
    setText(this.#back, isReview ? msg("Back to the review") : msg("Back to mine"));
  }

  /** @param {string} fresh The letters that were drawn last. */
  #markHand(fresh) {
    const unmarked = [...fresh];
    const isNewest = (/** @type {HTMLElement} */ each) => Number(each.dataset.drawn ?? 0);
    for (const each of this.#rack.tiles.sort((one, other) => isNewest(other) - isNewest(one))) {
      const at = unmarked.indexOf(each.textContent);
      each.classList.toggle("fresh", at >= 0);
      if (at >= 0) unmarked.splice(at, 1);
      each.classList.toggle("selected", each === this.#editor.held);
      each.ariaPressed = String(each === this.#editor.held);
    }
  }

  /**
   * A tile that appears flies from where its letter has just gone, or else from the bunch.
   * @param {ReturnType<GridView["show"]>} onGrid
   * @param {ReturnType<Rack["hold"]>} inHand
   */
  #showFlights(onGrid, inHand) {
    const departures = [...onGrid.removed, ...inHand.removed];
    const arrivals = [...onGrid.added, ...inHand.added];
    for (const arrived of arrivals.length <= MOST_FLIGHTS ? arrivals : []) {
      const at = departures.findIndex(({ letter }) => letter === arrived.textContent);
      if (at >= 0) flyFrom(arrived, departures.splice(at, 1)[0].box);
      else if (inHand.added.includes(arrived)) {
        arrived.dataset.drawn = String(performance.now());
        flyFrom(arrived, this.#frame.status.getBoundingClientRect());
      }
    }
  }

  #undo() {
    if (!this.#canUndo) return;
    this.#editor.clear();
    this.#play({ type: "Undo" });
  }

  #call() {
    if (this.#game.bunch === null) return;
    this.#editor.clear();
    this.#play({ type: this.#game.isLastStretch ? "Bananas" : "Peel" });
  }

  /**
   * Dump the selected tile, or pass it to a team-mate.
   * @param {Tagged} move The move, without its letter.
   * @param {HTMLElement | null} [held]
   */
  #partWithHeld(move, held = this.#editor.held) {
    const only = this.#rack.tiles.length === 1 ? this.#rack.tiles[0] : null;
    this.#leaving = held ?? only;
    this.#editor.clear();
    if (this.#leaving) this.#play({ ...move, letter: this.#leaving.textContent });
    else this.#frame.note(msg("Drag a tile from your hand there, or tap the tile first."));
  }

  /** @param {number} seat */
  #pickRival(seat) {
    if (!this.#game.isShared) {
      this.#watch([this.#watched, this.#game.underReview].includes(seat) ? null : seat);
    } else if (this.#canPlay) this.#partWithHeld({ type: "PassTile", to: seat });
  }

  /** @param {number | null} seat */
  #watch(seat) {
    this.#watched = seat;
    this.#editor.clear();
    this.#draw();
  }

  /** @param {number} cell */
  #tapCell(cell) {
    const editor = this.#editor;
    if (!this.#canPlay) return;
    if ((this.#leaving = editor.held)) editor.lay(this.#leaving.textContent, cell);
    else if (editor.grid.has(cell)) editor.tapTile(cell);
    else if (editor.selection.length > 0 && !editor.hasMovedSelection) {
      const offset = cell - editor.selection[0];
      editor.move(editor.selection, (each) => each + offset);
      editor.clear();
    } else editor.tapEmptyCell(cell);
    this.#draw();
  }

  /** @param {Touch} touch */
  #tapHand({ target }) {
    const editor = this.#editor;
    const tapped = this.#rack.tiles.find((each) => each === target) ?? null;
    // The second of a double tap falls on a gap, and mustn't end the word.
    if (!tapped && (editor.cursor || target.closest(".more"))) return;
    this.#leaving = tapped;
    if (!tapped) editor.takeBack();
    else if (editor.cursor) editor.cursor.spell(tapped.textContent);
    else if (editor.selection.length === 1) editor.lay(tapped.textContent, editor.selection[0]);
    else {
      const wasHeld = editor.held === tapped;
      editor.clear();
      editor.held = wasHeld ? null : tapped;
    }
    this.#draw();
  }

  /** @param {Touch} touch */
  #dragFromHand(touch) {
    const held = this.#rack.tiles.find((each) => each === touch.target);
    if (!held) return null;
    const letter = held.textContent;
    /** @type {Map<HTMLElement, (at: Point) => void>} */
    const others = new Map();
    others.set(this.#rack.element, (at) => this.#rack.moveTo(held, at));
    others.set(this.#toolbar.dump, () => this.#partWithHeld({ type: "Dump" }, held));
    for (const [seat, card] of this.#game.isShared ? this.#rivals.cards : []) {
      others.set(card.button, () => this.#partWithHeld({ type: "PassTile", to: seat }, held));
    }
    this.#editor.clear();
    this.#draw();
    held.classList.add("lifted");
    return this.#drag(new Map([[CENTRE, letter]]), touch, others, (cell) => {
      this.#leaving = held;
      this.#editor.lay(letter, cell);
    });
  }

  /** @param {Touch} touch */
  #dragFromGrid(touch) {
    const editor = this.#editor;
    const held = this.#grid.cellAt(touch.start);
    if (!this.#canPlay || !editor.grid.has(held)) return null;
    const cells = editor.selection.includes(held) ? [held, ...editor.selection] : [held];
    const tiles = new Map(cells.map((cell) => [cell, editor.grid.get(cell) ?? ""]));
    // A team-mate may move the tiles in mid-drag.
    const stillThere = () => [...tiles.keys()].filter((c) => editor.grid.get(c) === tiles.get(c));
    const others = new Map([[this.#rack.element, () => editor.takeBack(stillThere())]]);
    this.#grid.setLook("lifted", cells);
    return this.#drag(tiles, touch, others, (to) => {
      editor.move(stillThere(), (cell) => cell - held + to);
    });
  }

  /**
   * @param {Map<number, string>} tiles
   * @param {Touch} touch
   * @param {Map<HTMLElement, (at: Point) => void>} others
   * @param {(cell: number) => void} dropOnCell
   */
  #drag(tiles, touch, others, dropOnCell) {
    return dragTiles(tiles, touch, {
      grid: this.#grid,
      others,
      dropOnCell: (cell) => {
        // The tiles are there already, under the finger, so they needn't fly.
        this.#isDropping = true;
        if (this.#canPlay) dropOnCell(cell);
        this.#isDropping = false;
      },
      over: (cells) => this.#point(cells),
      ended: () => {
        this.#grid.setLook("lifted", []);
        for (const each of this.#rack.tiles) each.classList.remove("lifted");
        if (!this.#life.signal.aborted) this.#draw();
      },
    });
  }

  /** @param {number[]} cells */
  #point(cells) {
    if (!this.#game.isShared) return;
    clearTimeout(this.#pointTimer);
    const wait = this.#pointedAt + POINT_EVERY_MS - performance.now();
    if (cells.length > 0 && wait > 0) {
      this.#pointTimer = setTimeout(() => this.#point(cells), wait);
      return;
    }
    this.#pointedAt = performance.now();
    this.#frame.point(cells);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const commands = {
      type: (/** @type {string} */ key) => {
        for (const letter of this.#frame.tilesFor(key)) {
          this.#leaving = this.#rack.tiles.find((each) => each.textContent === letter) ?? null;
          if (!this.#editor.type(letter))
            this.#frame.note(msg("You have no {letter}.", { letter }));
        }
      },
      undo: () => this.#undo(),
      call: () => this.#call(),
    };
    if (!this.#canPlay || !handleKey(event, this.#editor, commands)) return;
    event.preventDefault();
    this.#grid.element.focus();
    this.#draw();
    this.#frame.say(whereabouts(this.#editor));
  }
}
