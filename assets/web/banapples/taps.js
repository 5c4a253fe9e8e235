/** Ignores the second tap of a double tap, which would play the card that has just turned up. */

import { DOUBLE_TAP_MS } from "../double-tap.js";

/** @import { Point } from "../gestures.js" */

/** A finger that comes down this near its last place hasn't moved, even if it crossed an edge. */
const SAME_PLACE = 16;

export class TapFilter {
  /** @type {{pile: string, at: number, point?: Point}} */
  #last = { pile: "", at: -Infinity };

  /**
   * Records a tap, and says whether it should act.
   * @param {string} pile
   * @param {Point} [point] A key has none.
   */
  accept(pile, point) {
    const [last, at] = [this.#last, performance.now()];
    const isNear =
      point &&
      last.point &&
      Math.hypot(point.x - last.point.x, point.y - last.point.y) < SAME_PLACE;
    if ((pile === last.pile || isNear) && at - last.at < DOUBLE_TAP_MS) return false;
    this.#last = { pile, at, point };
    return true;
  }
}
