/** The frame round a game: it keeps the server's state, and hands the game to its board. */

import { drawButton, drawForm, showBlocks } from "./blocks.js";
import { Connection } from "./connection.js";
import { byId, element, remembered, setText } from "./dom.js";
import { icon } from "./icons.js";
import { markdown, plainText } from "./markdown.js";
import { closeDialog, formAlert, say, showBanner, showDialog, showNote } from "./overlays.js";
import { sound } from "./sound.js";
import { tilesFor } from "./tiles.js";
import { secondsUntil } from "./time.js";

/** @import { Answer, Board, Frame, State, Tagged } from "./protocol.js" */

export class Page {
  #state = /** @type {State} */ ({});
  /** @type {Board | null} */
  #board = null;
  /** The table and module that `#board` is for, or is being loaded for. */
  #boardFor = "";
  #lastEvent = -1;
  #connection;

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
      online: (online) => {
        byId("offline").hidden = online;
        setText(byId("offline"), "Reconnecting…");
      },
      welcomed: (pageKey) => void remembered("sessionStorage", linkKey, pageKey),
      pointed: (seat, cells) => this.#board?.pointed?.(seat, cells),
      dismissed: (reason) => {
        this.#removeBoard();
        showOnly(reason);
      },
    });
    byId("menu").append(icon("menu"));
    byId("menu").addEventListener("click", () => this.#showMenu());
  }

  /** @param {Partial<State>} parts */
  #update(parts) {
    const before = this.#state.table;
    const { table, notices, tools, menu } = Object.assign(this.#state, parts);
    const isSameTable = before?.id === table.id;
    if (parts.table) {
      setText(byId("title"), table.title);
      document.title = `${table.title} · Bunchbot`;
      if (!isSameTable || before.phase !== table.phase) closeDialog();
    }
    if (parts.notices) showBlocks(byId("notices"), notices, this.#press);
    if (parts.tools) showBlocks(byId("tools"), tools, this.#press);
    if (isSameTable && parts.notices && notices.some((block) => "buttons" in block)) {
      say(byId("notices").innerText);
    }
    if (isSameTable && before.phase === "playing" && table.phase === "finished") sound("fanfare");
    byId("menu").hidden = menu.length === 0;
    const events = this.#takeNewEvents(isSameTable);
    if (this.#boardFor === `${table.id} ${table.board}`) this.#board?.update(this.#state, events);
    else void this.#loadBoard(events);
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
      return showOnly("The board didn't load. Reload the page to try again.");
    } finally {
      if (this.#boardFor === wanted) byId("stage").ariaBusy = null;
    }
    this.#board?.update(this.#state, events);
  }

  #removeBoard() {
    this.#board?.destroy?.();
    this.#board = null;
    this.#boardFor = "";
    byId("stage").ariaBusy = null;
    byId("stage").replaceChildren();
    byId("status").replaceChildren();
  }

  /** @returns {Frame} */
  #frame() {
    return {
      play: (move) => this.#play(move),
      unconfirmed: () => this.#connection.unconfirmed,
      press: (control, argument = "") => this.#press(`${control}|0|${argument}`),
      ask: async (control, argument) => {
        const press = { type: "Press", control: `${control}|0|${argument}` };
        return (await this.#connection.request(press)).data ?? null;
      },
      point: (cells) => this.#connection.send(/** @type {Tagged} */ ({ type: "Point", cells })),
      note: (text) => showNote([{ text }], this.#press),
      say,
      banner: showBanner,
      showDialog,
      secondsUntil: (reading) => secondsUntil(reading + this.#state.table.clockOffset),
      tilesFor: (key) => tilesFor(key, this.#state.table.spellings),
      status: byId("status"),
    };
  }

  /** @param {Tagged} move */
  async #play(move) {
    const answering = this.#connection.request({ type: "Play", move });
    this.#board?.update(this.#state, []);
    const answer = await answering;
    if (answer.note) this.#show(answer);
    return !answer.refused;
  }

  /**
   * @param {string} control
   * @param {Record<string, string>} [fields]
   */
  #press = async (control, fields) => {
    this.#show(await this.#connection.request({ type: "Press", control, fields }));
  };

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
    showNote(note, this.#press);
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
    showDialog("Menu", element("div", { class: "blocks" }, entries, ...news));
  }
}

/**
 * Put a message in the place of the game.
 * @param {string} text
 */
export function showOnly(text) {
  closeDialog();
  byId("offline").hidden = byId("menu").hidden = true;
  byId("tools").replaceChildren();
  byId("notices").replaceChildren(element("p", { role: "alert" }, text));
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
