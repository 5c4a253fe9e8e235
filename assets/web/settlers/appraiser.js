/** Asks the server what the tiles in the tray would get, whenever they or the game change. */

/** @import { Frame } from "../protocol.js" */
/** @import { Appraisal } from "./sent.js" */

const RETRY_MS = 1000;

export class Appraiser {
  #asked = "";
  /** @type {{subject: string, appraisal: Appraisal | null}} */
  #answered = { subject: "", appraisal: null };
  #frame;
  #onAnswer;

  /**
   * @param {Frame} frame
   * @param {() => void} onAnswer
   */
  constructor(frame, onAnswer) {
    this.#frame = frame;
    this.#onAnswer = onAnswer;
  }

  /**
   * The appraisal, or null until the server has answered. When only the game has changed, the last
   * answer stands until the next comes, so that nothing flickers.
   * @param {string} tiles Nothing is asked if there are none.
   * @param {number | null} pile The pile that they would be traded for. Null for a word.
   * @param {number} version
   */
  of(tiles, pile, version) {
    const subject = pile === null ? tiles : `${pile} ${tiles}`;
    const question = `${subject} ${version}`;
    const ask = async () => {
      const control = pile === null ? "settlers-word" : "settlers-supply";
      const appraisal = await this.#frame.ask(control, subject);
      if (question !== this.#asked) return;
      if (appraisal) {
        this.#answered = { subject, appraisal };
        this.#onAnswer();
      } else {
        // The question was lost with the connection, or rate-limited.
        setTimeout(() => question === this.#asked && ask(), RETRY_MS);
      }
    };
    if (tiles && question !== this.#asked) void ask();
    this.#asked = question;
    return subject === this.#answered.subject ? this.#answered.appraisal : null;
  }

  stop() {
    this.#asked = "";
  }
}
