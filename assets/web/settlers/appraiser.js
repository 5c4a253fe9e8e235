/** Asks the server what the word in the tray would buy, whenever the word or the game changes. */

/** @import { Frame } from "../protocol.js" */
/** @import { Appraisal } from "./game.js" */

const RETRY_MS = 1000;

export class Appraiser {
  #asked = "";
  /** @type {{word: string, appraisal: Appraisal | null}} */
  #answered = { word: "", appraisal: null };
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
   * Null until the server has answered. When only the game has changed, its last answer stands
   * until the next comes, so that nothing flickers.
   * @param {string} word
   * @param {number} version
   */
  of(word, version) {
    const question = `${word} ${version}`;
    const isNew = question !== this.#asked;
    this.#asked = question;
    if (word && isNew) void this.#ask(word, question);
    return word && word === this.#answered.word ? this.#answered.appraisal : null;
  }

  /**
   * @param {string} word
   * @param {string} question
   */
  async #ask(word, question) {
    const appraisal = await this.#frame.ask("settlers-word", word);
    if (question !== this.#asked) return;
    if (appraisal) {
      this.#answered = { word, appraisal };
      this.#onAnswer();
    } else {
      // It was lost with the connection, or came too fast.
      setTimeout(() => question === this.#asked && this.#ask(word, question), RETRY_MS);
    }
  }

  stop() {
    this.#asked = "";
  }
}
