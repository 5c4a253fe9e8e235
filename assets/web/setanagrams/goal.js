/** What wins, how the player stands, and how many tiles are still to come. */

import { element, setText } from "../dom.js";
import { markdown } from "../markdown.js";

/** @import { Game } from "./game.js" */

export class Goal {
  #shown = "";
  #bagCount = element("b");
  element = element("div", { class: "goal" });
  /** For the page's header. */
  bag = element("span", { hidden: "" }, this.#bagCount, " in the bag");

  /** @param {Game} game */
  show({ bag, whatWins, standing }) {
    this.bag.hidden = bag === null;
    setText(this.#bagCount, String(bag ?? ""));
    const text = `${whatWins}\n${standing}`;
    if (text === this.#shown) return;
    this.#shown = text;
    this.element.replaceChildren(...markdown(text));
  }
}
