/** The line that says what to do, and under it the picked tiles, or else the latest news. */

import { element } from "../dom.js";
import { iconButton } from "../icons.js";
import { markdown } from "../markdown.js";
import { msg } from "../messages.js";
import { redraw } from "../redraw.js";
import { tileRow } from "./tiles.js";

/** @import { Hand } from "./hand.js" */
/** @import { Pile } from "./sent.js" */

/**
 * @typedef {object} Content
 * @property {string} prompt Markdown.
 * @property {string} [aside] Markdown, for while nothing is picked.
 * @property {{tiles: string, pile: number | null}} [wanted] The other side of a trade.
 */

export class Tray {
  #prompt = element("div", { class: "prompt", "aria-live": "polite" });
  #picked = element("div", { class: "picked" });
  #hand;
  #tools;
  element;

  /**
   * @param {Hand} hand
   * @param {() => void} onChange After a tap.
   */
  constructor(hand, onChange) {
    const putBack = (position = -1) => {
      hand.putBack(position);
      onChange();
    };
    const clear = () => {
      hand.pickOnly("");
      onChange();
    };
    this.#hand = hand;
    this.#tools = {
      shuffle: iconButton("shuffle", msg("Shuffle your tiles"), () => hand.rack.shuffle()),
      back: iconButton("backspace", msg("Put the last tile back"), () => putBack()),
      clear: iconButton("close", msg("Put all the tiles back"), clear),
    };
    this.#tools.clear.classList.add("once");
    this.#picked.addEventListener("click", ({ target }) => {
      const tiles = [...(this.#picked.querySelector(".tile-row")?.children ?? [])];
      const position = tiles.findIndex((each) => each === target);
      if (position >= 0) putBack(position);
    });
    const row = element("div", { class: "tray-row" }, this.#picked, ...Object.values(this.#tools));
    this.element = element("div", { class: "tray" }, this.#prompt, row);
  }

  /**
   * @param {Pile[]} piles
   * @param {Content} content
   */
  show(piles, { prompt, aside = "", wanted }) {
    const { picked, rack } = this.#hand;
    const { shuffle, back, clear } = this.#tools;
    redraw(this.#prompt, prompt, () => markdown(prompt));
    back.hidden = clear.hidden = !picked;
    shuffle.hidden = Boolean(picked || wanted || rack.element.hidden) || rack.tiles.length < 2;
    const count = picked.length + (wanted ? Math.max(wanted.tiles.length, 1) : 0);
    this.#picked.style.setProperty("--between", wanted ? "60px" : "0px");
    this.#picked.style.setProperty("--count", String(Math.max(count, 1)));
    redraw(this.#picked, [picked, wanted, picked ? "" : aside], () => {
      if (wanted) return tradeSides(piles, picked, wanted);
      return picked
        ? [tileRow(piles, picked)]
        : [element("div", { class: "aside" }, ...markdown(aside))];
    });
  }
}

/**
 * @param {Pile[]} piles
 * @param {string} given
 * @param {NonNullable<Content["wanted"]>} wanted
 */
function tradeSides(piles, given, { tiles, pile }) {
  const chip = element("span", { class: "tile chip", "data-group": String(pile) });
  return [tileRow(piles, given), msg("for"), pile === null ? tileRow(piles, tiles) : chip];
}
