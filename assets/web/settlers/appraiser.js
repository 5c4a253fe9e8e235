/** Asks the server what the tiles in the tray would get, whenever they or the game change. */

/** @import { Frame } from "../protocol.js" */
/** @import { Appraisal } from "./sent.js" */

const RETRY_MS = 1000;

export class Appraiser {
  #asked = "";
  /** @type {{subject: string, appraisal: Appraisal | null}} */
  #answered = { subject: "", appraisal: null };
  #frame;
  #control;
  #onAnswer;

  /**
   * @param {Frame} frame
   * @param {string} control The handler that answers.
   * @param {() => void} onAnswer
   */
  constructor(frame, control, onAnswer) {
    this.#control = control;
    this.#frame = frame;
    this.#onAnswer = onAnswer;
  }

  /**
   * The appraisal, or null until the server has answered. When only the game has changed, the last
   * answer stands until the next comes, so that nothing flickers.
   * @param {string} subject The handler's argument. Nothing is asked about a blank one.
   * @param {number} version
   */
  of(subject, version) {
    const question = `${subject} ${version}`;
    const isNew = question !== this.#asked;
    this.#asked = question;
    if (subject && isNew) void this.#ask(subject, question);
    return subject && subject === this.#answered.subject ? this.#answered.appraisal : null;
  }

  /**
   * @param {string} subject
   * @param {string} question
   */
  async #ask(subject, question) {
    const appraisal = await this.#frame.ask(this.#control, subject);
    if (question !== this.#asked) return;
    if (appraisal) {
      this.#answered = { subject, appraisal };
      this.#onAnswer();
    } else {
      // The question was lost with the connection, or rate-limited.
      setTimeout(() => question === this.#asked && this.#ask(subject, question), RETRY_MS);
    }
  }

  stop() {
    this.#asked = "";
  }
}
