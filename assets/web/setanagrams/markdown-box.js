/** Elements that show Markdown. */

import { element } from "../dom.js";
import { markdown } from "../markdown.js";

/**
 * Show one line with no paragraph around it, as in a number in bold and what it counts.
 * @param {HTMLElement} target
 * @param {string} line
 */
export function setInline(target, line) {
  target.replaceChildren(...markdown(line)[0].childNodes);
}

/** It is redrawn only when its text changes. */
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
