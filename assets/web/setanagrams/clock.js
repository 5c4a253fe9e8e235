/** What happens if nobody finds a word, and a bar that runs down until it does. */

import { element, prefersStillness } from "../dom.js";
import { markdown } from "../markdown.js";

/** @import { Frame } from "../protocol.js" */
/** @import { Game } from "./game.js" */

export class Clock {
  #bar = element("div", { class: "bar" });
  #words = element("div");
  #shown = "";
  element = element("div", { class: "clock" }, this.#words, this.#bar);

  /**
   * @param {Game} game
   * @param {Frame} frame
   */
  show({ outlook, deadline, quietSeconds }, frame) {
    if (outlook === this.#shown) return;
    this.#shown = outlook;
    this.#words.replaceChildren(...markdown(outlook));
    for (const running of this.#bar.getAnimations()) running.cancel();
    if (deadline === null || prefersStillness()) return;
    const left = Math.max(Math.min(frame.secondsUntil(deadline), quietSeconds), 0);
    // A step a second, since a bar that glides would keep a phone drawing for the whole game.
    const timing = { duration: left * 1000, easing: `steps(${Math.max(Math.round(left), 1)})` };
    this.#bar.animate({ scale: [`${left / quietSeconds} 1`, "0 1"] }, timing);
  }
}
