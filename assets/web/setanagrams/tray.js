/** Where a word is put together: the prompt, the word's tiles, and the buttons. */

import { button, element, prefersStillness, setText } from "../dom.js";
import { icon } from "../icons.js";
import { markdown } from "../markdown.js";
import { msg } from "../messages.js";
import { redraw } from "../redraw.js";
import { tile } from "../tiles.js";

/** @import { IconName } from "../icons.js" */
/** @import { Frame, Tagged } from "../protocol.js" */
/** @import { Caller, Miss } from "./sent.js" */
/** @import { RemovedTile } from "./grid.js" */
/** @import { Spelling } from "./spelling.js" */

const KEYS_HELP = msg(
  "Type a word, and Enter calls it. Backspace takes a letter back, and Escape all.",
);

/**
 * @typedef {object} Commands
 * @property {(place: number) => void} remove
 * @property {() => void} clear
 * @property {() => void} pass
 * @property {() => void} call
 * @property {Frame["press"]} press
 */

export class Tray {
  #prompt = element("div", { class: "advice" });
  #miss = element("div", { class: "miss" });
  #dismissedMiss = "";
  #word = element("div", { class: "word", role: "group", tabindex: "-1" });
  #gain = element("small");
  #lock = element("span", { class: "lock" });
  #pass;
  #call;
  #commands;
  element;

  /** @param {Commands} commands */
  constructor(commands) {
    this.#commands = commands;
    this.#pass = button("", commands.pass, "pass once");
    this.#call = button(msg("Call"), commands.call, "call once");
    this.#call.append(this.#gain, this.#lock);
    this.#word.setAttribute("aria-describedby", "word-keys");
    const toolbar = element(
      "div",
      { class: "toolbar" },
      this.#pass,
      tool("close", msg("Clear"), commands.clear),
      tool("backspace", msg("Back"), () => commands.remove(-1)),
      this.#call,
    );
    const keys = element("p", { id: "word-keys", class: "keys" }, KEYS_HELP);
    const parts = [this.#prompt, this.#miss, this.#word, toolbar, keys];
    this.element = element("div", { class: "tray" }, ...parts);
  }

  /** @returns {RemovedTile[]} The tiles of a call that the server has yet to answer. */
  get sentTiles() {
    return [...this.#word.querySelectorAll(".sent .tile")].map((each) => ({
      letter: each.textContent ?? "",
      box: each.getBoundingClientRect(),
    }));
  }

  /** Focus the word, so that Enter calls it instead of pressing a button. */
  focus() {
    this.#word.focus();
  }

  /**
   * @param {Caller} caller
   * @param {Spelling} spelling
   * @param {Tagged[]} unconfirmed
   */
  show(caller, spelling, unconfirmed) {
    const { picks } = spelling;
    const { miss } = caller;
    const calls = unconfirmed.filter(({ type }) => type === "Call");
    const sent = picks.length === 0 ? (calls.at(-1)?.word ?? "") : "";
    const gain = spelling.isInGrid ? caller.gains[picks.length] : undefined;
    redraw(this.#prompt, caller.prompt, () => markdown(caller.prompt));
    // Starting another word dismisses a miss for good, unless the miss has a button to offer.
    if (picks.length > 0 && !miss?.remedy) this.#dismissedMiss = miss?.text ?? "";
    const isMissHidden = picks.length > 0 || sent || miss?.text === this.#dismissedMiss;
    this.#showMiss(isMissHidden ? null : miss);
    this.#showWord(sent, spelling, caller.shortest);
    setText(this.#gain, gain ?? "");
    this.#call.classList.toggle("primary", Boolean(gain));
    this.#pass.disabled = caller.hasPassed || unconfirmed.some(({ type }) => type === "Pass");
    setText(this.#pass, this.#pass.disabled ? msg("Passed") : caller.passLabel);
  }

  /** @param {number} seconds How long the lock-out lasts, if there is one. */
  animateMiss(seconds) {
    this.#dismissedMiss = "";
    this.#lock.animate({ scale: ["1 1", prefersStillness() ? "1 1" : "0 1"] }, seconds * 1000);
    if (!prefersStillness()) this.#miss.animate({ translate: ["0", "-5px", "5px", "0"] }, 200);
  }

  /** @param {Miss | null} miss Drawn in the word's place, so that the prompt stays in sight. */
  #showMiss(miss) {
    const isRedrawn = redraw(this.#miss, miss, () => markdown(miss?.text ?? ""));
    if (!isRedrawn || !miss?.remedy) return;
    const { label, control, argument } = miss.remedy;
    this.#miss.append(button(label, () => this.#commands.press(control, argument), "once"));
  }

  /**
   * @param {string} sent
   * @param {Spelling} spelling
   * @param {number} shortest
   */
  #showWord(sent, { picks, word }, shortest) {
    const slots = [...sent].map((letter) => element("span", { class: "sent" }, tile(letter)));
    picks.forEach(({ letter, cell }, place) => {
      const slot = button("", () => this.#commands.remove(place));
      slot.ariaLabel =
        cell === null
          ? msg("Remove {letter}, not in the grid", { letter })
          : msg("Remove {letter}", { letter });
      slot.appendChild(tile(letter)).classList.toggle("bad", cell === null);
      slots.push(slot);
    });
    while (slots.length < shortest) slots.push(element("span", { class: "vacant" }));
    const hadFocus = this.#word.contains(document.activeElement);
    if (!redraw(this.#word, [sent, picks, shortest], () => slots)) return;
    this.#word.style.setProperty("--letters", String(slots.length));
    this.#word.ariaLabel = word ? msg("Your word: {word}", { word }) : msg("Your word");
    if (hadFocus) this.focus();
  }
}

/**
 * @param {IconName} symbol
 * @param {string} label
 * @param {() => void} onPress
 */
function tool(symbol, label, onPress) {
  const made = button(label, onPress, "tool");
  made.prepend(icon(symbol));
  return made;
}
