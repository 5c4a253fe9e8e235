/** The bar that runs down while the player is locked out. */

import { element, prefersStillness } from "../dom.js";
import { msg, plural } from "../messages.js";
import { sound } from "../sound.js";
import { cardName } from "./game.js";

/** @import { Frame } from "../protocol.js" */
/** @import { LockOut } from "./sent.js" */

export class LockOutBar {
  element = element("div", { class: "lock-out", hidden: "" });
  /** @type {number | null | undefined} The latest lock-out's end. Undefined before any update. */
  #until = undefined;
  #timer = 0;
  #frame;

  /** @param {Frame} frame */
  constructor(frame) {
    this.#frame = frame;
  }

  get isOn() {
    return !this.element.hidden;
  }

  /**
   * @param {LockOut | null} lockOut
   * @param {number} seconds How long a whole lock-out lasts.
   */
  update(lockOut, seconds) {
    const isFirst = this.#until === undefined;
    if (this.#until === (lockOut?.until ?? null)) return;
    this.#until = lockOut?.until ?? null;
    this.stop();
    if (!lockOut) return;
    // A lock-out that begins while the page is open is timed from now, so no clocks need agree.
    const left = isFirst ? Math.min(this.#frame.secondsUntil(lockOut.until), seconds) : seconds;
    if (left <= 0) return;
    const card = cardName(lockOut.card);
    const reason = msg("Your {card} fits nowhere", { card });
    const bar = element("span", { class: "time-left" });
    this.element.replaceChildren(element("b", {}, msg("Locked out")), reason, bar);
    this.element.hidden = false;
    if (!prefersStillness()) bar.animate({ scale: ["1 1", "0 1"] }, left * 1000);
    this.#timer = setTimeout(() => {
      this.stop();
      this.#frame.say(msg("You can play again."));
    }, left * 1000);
    this.#frame.say(
      plural(
        "Your {card} fits nowhere. You are locked out for {count} second.",
        "Your {card} fits nowhere. You are locked out for {count} seconds.",
        { card, count: Math.ceil(left) },
      ),
    );
    sound("refusal");
  }

  stop() {
    clearTimeout(this.#timer);
    this.element.hidden = true;
  }
}
