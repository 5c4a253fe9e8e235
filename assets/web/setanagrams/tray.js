/** Where a word is put together: a line of advice, the word's tiles, and the buttons. */

import { button, element, prefersStillness, setText } from "../dom.js";
import { icon } from "../icons.js";
import { markdown } from "../markdown.js";
import { tile } from "../tiles.js";

/** @import { IconName } from "../icons.js" */
/** @import { Frame, Tagged } from "../protocol.js" */
/** @import { Caller, Miss } from "./game.js" */
/** @import { Departure } from "./grid.js" */
/** @import { Spelling } from "./spelling.js" */

const KEYS_HELP = "Type a word, and Enter calls it. Backspace takes a letter back, and Escape all.";

/**
 * @typedef {object} Commands
 * @property {(place: number) => void} remove
 * @property {() => void} clear
 * @property {() => void} pass
 * @property {() => void} call
 * @property {Frame["press"]} press
 */

export class Tray {
  #advice = element("div", { class: "advice" });
  #promptShown = "";
  #miss = element("div", { class: "miss" });
  #missShown = "";
  #word = element("div", { class: "word", role: "group", tabindex: "-1" });
  #wordShown = "";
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
    this.#call = button("Call", commands.call, "call once");
    this.#call.append(this.#gain, this.#lock);
    this.#word.setAttribute("aria-describedby", "word-keys");
    const toolbar = element(
      "div",
      { class: "toolbar" },
      this.#pass,
      tool("close", "Clear", commands.clear),
      tool("backspace", "Back", () => commands.remove(-1)),
      this.#call,
    );
    const keys = element("p", { id: "word-keys", class: "keys" }, KEYS_HELP);
    const parts = [this.#advice, this.#miss, this.#word, toolbar, keys];
    this.element = element("div", { class: "tray" }, ...parts);
  }

  /** @returns {Departure[]} The tiles of a call that is on its way, and where they are. */
  get sent() {
    return [...this.#word.querySelectorAll(".sent .tile")].map((each) => ({
      letter: each.textContent ?? "",
      box: each.getBoundingClientRect(),
    }));
  }

  /** Enter then calls the word, and doesn't press whichever button had the focus. */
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
    const sent = picks.length === 0 && unconfirmed.filter(({ type }) => type === "Call").at(-1);
    const gain = spelling.isInGrid ? caller.gains[picks.length] : undefined;
    this.#showPrompt(caller.prompt);
    this.#explainMiss(picks.length === 0 && !sent ? caller.miss : null);
    this.#showWord(sent ? sent.word : "", spelling, caller.shortest);
    setText(this.#gain, gain ?? "");
    this.#call.classList.toggle("lit", Boolean(gain));
    this.#pass.disabled = caller.hasPassed || unconfirmed.some(({ type }) => type === "Pass");
    setText(this.#pass, this.#pass.disabled ? "Passed" : caller.passLabel);
  }

  /** @param {number} seconds How long the lock-out lasts, if there is one. */
  showMiss(seconds) {
    this.#lock.animate(
      { scale: prefersStillness() ? ["1 1", "1 1"] : ["1 1", "0 1"] },
      seconds * 1000,
    );
    if (!prefersStillness()) this.#miss.animate({ translate: ["0", "-5px", "5px", "0"] }, 200);
  }

  /** @param {string} prompt */
  #showPrompt(prompt) {
    if (prompt === this.#promptShown) return;
    this.#promptShown = prompt;
    this.#advice.replaceChildren(...markdown(prompt));
  }

  /** @param {Miss | null} miss It is told where the word would be, so the prompt stays in sight. */
  #explainMiss(miss) {
    const wanted = JSON.stringify(miss);
    if (wanted === this.#missShown) return;
    this.#missShown = wanted;
    this.#miss.replaceChildren(...markdown(miss?.text ?? ""));
    if (!miss?.remedy) return;
    const { label, control, argument } = miss.remedy;
    this.#miss.append(button(label, () => this.#commands.press(control, argument), "once"));
  }

  /**
   * @param {string} sent
   * @param {Spelling} spelling
   * @param {number} shortest
   */
  #showWord(sent, { picks, word }, shortest) {
    const wanted = JSON.stringify([sent, picks, shortest]);
    if (wanted === this.#wordShown) return;
    this.#wordShown = wanted;
    const slots = [...sent].map((letter) => element("span", { class: "sent" }, tile(letter)));
    picks.forEach(({ letter, cell }, place) => {
      const slot = button("", () => this.#commands.remove(place));
      slot.ariaLabel = cell === null ? `Remove ${letter}, not in the grid` : `Remove ${letter}`;
      slot.appendChild(tile(letter)).classList.toggle("bad", cell === null);
      slots.push(slot);
    });
    while (slots.length < shortest) slots.push(element("span", { class: "vacant" }));
    const hadFocus = this.#word.contains(document.activeElement);
    this.#word.style.setProperty("--letters", String(slots.length));
    this.#word.replaceChildren(...slots);
    this.#word.ariaLabel = word ? `Your word: ${word}` : "Your word";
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
