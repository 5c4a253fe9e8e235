/** The buttons between the grid and the hand. Those on the left follow what is picked. */

import { button, element, setText } from "../dom.js";
import { icon } from "../icons.js";
import { msg } from "../messages.js";

/** @import { IconName } from "../icons.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Game } from "./sent.js" */

/**
 * @typedef {object} Commands
 * @property {() => void} undo
 * @property {() => void} sort
 * @property {() => void} shuffle
 * @property {() => void} dump
 * @property {() => void} call
 * @property {() => void} changed After the editor's state has changed.
 */

/** A call's name with more letters than these is set smaller, and may wrap. */
const LONGEST = { dump: 8, call: 7 };

export class Toolbar {
  #editor;
  #undo;
  #groups;
  dump;
  call;
  element;

  /**
   * @param {Editor} editor
   * @param {Commands} commands
   */
  constructor(editor, commands) {
    /**
     * @param {IconName} symbol
     * @param {string} label
     * @param {() => void} act
     */
    function tool(symbol, label, act) {
      const made = button("", () => {
        act();
        commands.changed();
      });
      made.append(icon(symbol), element("span", {}, label));
      return made;
    }
    this.#editor = editor;
    this.#undo = tool("undo", msg("Undo"), commands.undo);
    this.dump = tool("swap", "", commands.dump);
    this.call = button("", commands.call, "call once");
    const takeBack = tool("down", msg("Take back"), () => editor.takeBack());
    for (const each of [this.dump, takeBack]) each.classList.add("once");
    const turn = tool("turn", msg("Turn"), () => editor.turn());
    const usual = [
      tool("sort", msg("Sort"), commands.sort),
      tool("shuffle", msg("Shuffle"), commands.shuffle),
    ];
    const spelling = [tool("backspace", msg("Back"), () => editor.backspace()), turn];
    const selecting = [
      tool("word", msg("Word"), () => editor.selectWord()),
      tool("block", msg("Block"), () => editor.selectBlock()),
      takeBack,
    ];
    this.#groups = { usual, spelling, selecting: [...selecting, turn] };
    const tools = [this.#undo, ...usual, ...selecting, ...spelling, this.dump];
    this.element = element("div", { class: "toolbar" }, ...tools, this.call);
  }

  /**
   * @param {Game} game
   * @param {{isSettled: boolean, hasTiles: boolean, canUndo: boolean}} hand Settled means that no
   *   move is on its way.
   */
  show(game, { isSettled, hasTiles, canUndo }) {
    const { selection, cursor } = this.#editor;
    const groups = this.#groups;
    const isSelecting = selection.length > 0;
    const group = isSelecting ? groups.selecting : cursor ? groups.spelling : groups.usual;
    for (const each of Object.values(groups).flat()) each.hidden = !group.includes(each);
    this.#undo.disabled = !canUndo;

    // A puzzle has no bunch, and ends by itself.
    this.dump.hidden = game.bunch === null || isSelecting;
    this.call.hidden = game.bunch === null;
    setText(/** @type {HTMLElement} */ (this.dump.lastChild), game.dumpName);
    this.dump.classList.toggle("dim", !hasTiles || !game.hand?.canDump);
    const call = game.isLastStretch ? game.bananasName : game.peelName;
    setText(this.call, msg("{call}!", { call }));
    this.dump.classList.toggle("long", game.dumpName.length > LONGEST.dump);
    this.call.classList.toggle("long", call.length > LONGEST.call);
    this.call.classList.toggle("lit", isSettled && Boolean(game.hand?.canCall));
  }
}
