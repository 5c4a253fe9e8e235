/** A line on what happens if nobody finds a word, and a bar that shows the time left. */

import { element, prefersStillness } from "../dom.js";
import { markdown } from "../markdown.js";
import { redraw } from "../redraw.js";

/** @import { Frame } from "../protocol.js" */
/** @import { Game } from "./sent.js" */

export class Clock {
  #bar = element("div", { class: "bar" });
  #text = element("div");
  element = element("div", { class: "clock" }, this.#text, this.#bar);

  /**
   * @param {Game} game
   * @param {Frame} frame
   */
  show({ outlook, deadline, quietSeconds }, frame) {
    if (!redraw(this.#text, outlook, () => markdown(outlook))) return;
    for (const running of this.#bar.getAnimations()) running.cancel();
    if (deadline === null || prefersStillness()) return;
    const left = Math.max(Math.min(frame.secondsUntil(deadline), quietSeconds), 0);
    // One step a second, since a smooth animation would keep a phone drawing for the whole game.
    const timing = { duration: left * 1000, easing: `steps(${Math.max(Math.round(left), 1)})` };
    this.#bar.animate({ scale: [`${left / quietSeconds} 1`, "0 1"] }, timing);
  }
}
