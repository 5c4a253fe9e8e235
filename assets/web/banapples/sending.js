/**
 * Sends the player's moves at once, or drops them.
 *
 * `frame.play` holds a move until the page is online again. By then the race has moved on, and a
 * card that fitted could cost a lock-out. So a move goes as a press, which is never held or resent.
 */

import { msg } from "../messages.js";

/** @import { Frame, Tagged } from "../protocol.js" */

/** With an answer this late, the network has probably gone, though the socket doesn't know yet. */
const STALLED_MS = 1000;
const STALLED = msg("🚫 The connection is slow, so that didn't happen.");

export class Sender {
  /** @type {Map<string, number>} When each move that has yet to be answered was sent. */
  #sentAt = new Map();
  #frame;
  #changed;

  /**
   * @param {Frame} frame
   * @param {() => void} changed Called when `waiting` has changed.
   */
  constructor(frame, changed) {
    this.#frame = frame;
    this.#changed = changed;
  }

  /** The sources whose last move has yet to be answered. */
  get waiting() {
    return [...this.#sentAt.keys()];
  }

  /**
   * Resolves once the move has been answered, or given up.
   * @param {string} source A pile or a button. Each has one move on its way at a time.
   * @param {Tagged} move
   */
  async send(source, move) {
    const now = performance.now();
    if (now - Math.min(...this.#sentAt.values()) > STALLED_MS) return this.#frame.note(STALLED);
    if (this.#sentAt.has(source)) return;
    this.#sentAt.set(source, now);
    this.#changed();
    await this.#frame.press("move", JSON.stringify(move));
    this.#sentAt.delete(source);
    this.#changed();
  }
}
