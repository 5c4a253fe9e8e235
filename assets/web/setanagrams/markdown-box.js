/** An element that shows Markdown, and is redrawn only when its text changes. */

import { element } from "../dom.js";
import { markdown } from "../markdown.js";

export class MarkdownBox {
  #text = "";

  /** @param {string} [classes] */
  constructor(classes = "") {
    this.element = element("div", { class: classes });
  }

  /**
   * @param {string} text
   * @returns {boolean} Whether the text has changed.
   */
  show(text) {
    if (text === this.#text) return false;
    this.#text = text;
    this.element.replaceChildren(...markdown(text));
    return true;
  }
}
