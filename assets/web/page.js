/** The frame round a game: it keeps the server's state, and hands the game to its board. */

import { drawButton, drawForm, showBlocks } from "./blocks.js";
import { Connection } from "./connection.js";
import { button, byId, element, remembered, setText } from "./dom.js";
import { DOUBLE_TAP_MS } from "./double-tap.js";
import { icon } from "./icons.js";
import { markdown, plainText } from "./markdown.js";
import { msg, switchLanguage } from "./messages.js";
import { closeDialog, formAlert, say, showBanner, showDialog, showNote } from "./overlays.js";
import { sound } from "./sound.js";
import { tilesFor } from "./tiles.js";
import { secondsUntil } from "./time.js";

/** @import { Board, Frame, Tagged } from "./protocol.js" */
/** @import { Answer, Block, State } from "./sent.js" */

const GIVE_UP_MS = 20_000;
const CANNOT_CONNECT = msg(
  "I can't reach the table. It may be full, or your connection may be down.",
);

export class Page {
  #state = /** @type {State} */ ({});
  /** @type {Board | null} */
  #board = null;
  /** The table and module that `#board` is for, or is being loaded for. */
  #boardFor = "";
  /** @type {import("./replay.js").Replay | null} While it is open, it draws the board. */
  #replay = null;
  #lastEvent = -1;
  #connection;
  /** The latest move that was made, to know a double tap by. */
  #lastMove = { json: "", madeAt: 0 };
  /** Whether the note on show is a refusal. */
  #isRefused = false;
  #giveUpTimer = setTimeout(() => showOnly(CANNOT_CONNECT, { canRetry: true }), GIVE_UP_MS);

  /** @param {string} linkKey */
  constructor(linkKey) {
    // The link dies with its game. The key from the welcome lets a reload go on to a rematch.
    const key = remembered("sessionStorage", linkKey) ?? linkKey;
    this.#connection = new Connection(key, {
      updated: (parts) => this.#update(parts),
      rearranged: (seat, board) => {
        this.#state.game.boards[seat] = board;
        this.#board?.update(this.#state, []);
      },
      online: (online) => this.#showConnection(online),
      welcomed: (pageKey) => void remembered("sessionStorage", linkKey, pageKey),
      pointed: (seat, cells) => this.#board?.pointed?.(seat, cells),
      dismissed: (reason, advice) => {
        clearTimeout(this.#giveUpTimer);
        this.#removeBoard();
        showOnly(reason, { advice });
      },
    });
    byId("menu").append(icon("menu"));
    byId("menu").classList.add("once");
    byId("menu").addEventListener("click", () => this.#showMenu());
  }

  /** @param {boolean} online */
  #showConnection(online) {
    if (online) clearTimeout(this.#giveUpTimer);
    else if (!this.#state.table) return;
    byId("offline").hidden = online;
    setText(byId("offline"), msg("Offline. Reconnecting…"));
  }

  /** @param {Partial<State>} parts */
  #update(parts) {
    const before = this.#state.table;
    const { table, notices, question, tools, menu } = Object.assign(this.#state, parts);
    const isSameTable = before?.id === table.id;
    if (parts.table) {
      switchLanguage(table.locale);
      setText(byId("title"), table.title);
      byId("stage").parentElement?.setAttribute("data-phase", table.phase);
      document.title = `${table.title} · Bunchbot`;
      if (!isSameTable || before.phase !== table.phase) closeDialog();
    }
    if (parts.notices) showBlocks(byId("notices"), notices, this.#press);
    if (parts.tools) showBlocks(byId("tools"), tools, this.#press);
    if (parts.question) showBlocks(byId("question"), question, this.#press);
    if (isSameTable && parts.question?.length) {
      say(byId(table.phase === "playing" ? "question" : "notices").innerText);
    }
    if (isSameTable && before.phase === "playing" && table.phase === "finished") sound("fanfare");
    byId("menu").hidden = menu.length === 0;
    const events = this.#takeNewEvents(isSameTable);
    if (this.#boardFor !== `${table.id} ${table.board}`) void this.#loadBoard(events);
    else if (!this.#replay) this.#board?.update(this.#state, events);
  }

  /** @param {boolean} isSameTable What happened before the page came is no news. */
  #takeNewEvents(isSameTable) {
    const { events } = this.#state;
    const fresh = isSameTable ? events.filter(({ number }) => number > this.#lastEvent) : [];
    this.#lastEvent = events.at(-1)?.number ?? -1;
    for (const { text } of fresh) if (text) say(plainText(text));
    return fresh.map(({ event }) => event);
  }

  /** @param {Tagged[]} events */
  async #loadBoard(events) {
    const { id, board: folder } = this.#state.table;
    this.#removeBoard();
    const wanted = (this.#boardFor = `${id} ${folder}`);
    byId("stage").parentElement?.classList.toggle("boardless", !folder);
    if (!folder) return;
    byId("stage").ariaBusy = "true";
    try {
      const [module] = await Promise.all([import(`./${folder}/board.js`), loadStyles(folder)]);
      if (this.#boardFor !== wanted) return;
      this.#board = module.mount(byId("stage"), this.#frame());
    } catch {
      // A browser never tries a failed module again, so only a fresh page can.
      return showOnly(msg("The board didn't load."), { canRetry: true });
    } finally {
      if (this.#boardFor === wanted) byId("stage").ariaBusy = null;
    }
    this.#board?.update(this.#state, events);
  }

  #removeBoard() {
    this.#closeReplay();
    this.#board?.destroy?.();
    this.#board = null;
    this.#boardFor = "";
    byId("stage").ariaBusy = null;
    byId("stage").replaceChildren();
    byId("status").replaceChildren();
  }

  /** @returns {Frame} */
  #frame() {
    const draftName = `draft ${this.#state.table.id}`;
    return {
      play: (move, options) => this.#play(move, options?.keeps),
      unconfirmed: () => this.#connection.unconfirmed,
      press: (control, argument = "") => this.#press(`${control}|0|${argument}`),
      ask: async (control, argument) => {
        const press = { type: "Press", control: `${control}|0|${argument}` };
        return (await this.#connection.request(press)).data ?? null;
      },
      point: (cells) => this.#connection.send(/** @type {Tagged} */ ({ type: "Point", cells })),
      note: (text) => this.#showNote([{ type: "text", text }], false),
      say,
      banner: showBanner,
      showDialog,
      secondsUntil: (reading) => secondsUntil(reading + this.#state.table.clockOffset),
      tilesFor: (key) => tilesFor(key, this.#state.table.spellings),
      saveDraft: (draft) => void remembered("sessionStorage", draftName, JSON.stringify(draft)),
      savedDraft: () => JSON.parse(remembered("sessionStorage", draftName) ?? "null"),
      status: byId("status"),
    };
  }

  /**
   * @param {Tagged} move
   * @param {boolean} [keeps]
   */
  async #play(move, keeps) {
    const before = this.#lastMove;
    const { json, madeAt } = (this.#lastMove = { json: JSON.stringify(move), madeAt: Date.now() });
    const answering = this.#connection.request({ type: "Play", move }, keeps);
    this.#board?.update(this.#state, []);
    const answer = await answering;
    // The second of a double tap may well be refused, and the first has had its own answer.
    const isSecondTap = json === before.json && madeAt - before.madeAt < DOUBLE_TAP_MS;
    if (answer.refused && isSecondTap) return false;
    if (answer.note) this.#show(answer);
    else if (this.#isRefused) this.#showNote([], false);
    // No update comes with a move that was lost.
    if (answer.refused) this.#board?.update(this.#state, []);
    return !answer.refused;
  }

  /**
   * @param {Block[]} note
   * @param {boolean} isRefusal The next move that lands takes it away.
   */
  #showNote(note, isRefusal) {
    this.#isRefused = isRefusal;
    showNote(note, this.#press);
  }

  /**
   * @param {string} control
   * @param {Record<string, string>} [fields]
   */
  #press = async (control, fields) => {
    const answer = await this.#connection.request({ type: "Press", control, fields });
    if (answer.data && control.startsWith("replay|")) await this.#openReplay(answer.data);
    else this.#show(answer);
  };

  /** @param {any} first Its first step. */
  async #openReplay(first) {
    const { Replay } = await import("./replay.js");
    this.#closeReplay();
    closeDialog();
    document.body.classList.add("replaying");
    this.#replay = new Replay(
      first,
      (number) => this.#frame().ask("replay", String(number)),
      ({ game }) => this.#board?.update({ ...this.#state, game, ghosts: [], events: [] }, []),
      () => {
        this.#closeReplay();
        this.#board?.update(this.#state, []);
      },
    );
    byId("stage").before(this.#replay.element);
  }

  #closeReplay() {
    this.#replay?.close();
    this.#replay = null;
    document.body.classList.remove("replaying");
  }

  /** @param {Answer} answer */
  #show({ refused, note = [], dialog, form }) {
    if (refused) sound("refusal");
    const alert = formAlert();
    if (refused && alert) {
      // The form stays open, so that what was typed isn't lost.
      const reasons = element("div", { class: "blocks" });
      showBlocks(reasons, note, this.#press);
      return alert.replaceChildren(reasons);
    }
    this.#showNote(note, Boolean(refused));
    if (form) return showDialog(form.title, drawForm(form, this.#press));
    if (!dialog) return closeDialog();
    const content = element("div", { class: "blocks" });
    showBlocks(content, dialog, this.#press);
    showDialog("", content);
  }

  #showMenu() {
    const buttons = this.#state.menu.map((entry) => drawButton(entry, this.#press));
    const news = this.#state.events.flatMap(({ text }) => (text ? markdown(`-# ${text}`) : []));
    const entries = element("div", { class: "two-columns" }, ...buttons);
    showDialog(msg("Menu"), element("div", { class: "blocks" }, entries, ...news));
  }
}

/**
 * Put a message in the place of the game.
 * @param {string} text
 * @param {{canRetry?: boolean, advice?: string}} [options] The advice is about Discord.
 */
export function showOnly(text, { canRetry = false, advice = "" } = {}) {
  closeDialog();
  byId("offline").hidden = byId("menu").hidden = true;
  byId("tools").replaceChildren();
  byId("question").replaceChildren();
  const inDiscord = element("span", { class: "in-discord" }, ` ${advice}`);
  byId("notices").replaceChildren(element("p", { role: "alert" }, text, inDiscord));
  if (canRetry)
    byId("notices").append(button(msg("Try again"), () => location.reload(), "primary"));
  byId("stage").parentElement?.classList.add("boardless");
}

/** @param {string} folder */
function loadStyles(folder) {
  const href = new URL(`${folder}/board.css`, import.meta.url).href;
  document.getElementById("board-styles")?.remove();
  const link = element("link", { id: "board-styles", rel: "stylesheet", href });
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = reject;
    document.head.append(link);
  });
}
