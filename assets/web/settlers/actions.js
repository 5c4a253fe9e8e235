/** A row of buttons. A button that stays between updates keeps its element and its focus. */

import { button, element } from "../dom.js";

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => void} act
 * @property {string} [detail] In small print, under the label.
 * @property {"primary" | "danger" | "dim"} [look] A dim button, when pressed, says why it can't act.
 * @property {boolean} [isGuarded] Disabled for a moment when it appears, against a stray tap.
 */

const GUARD_MS = 400;

export class ActionRow {
  /** @type {Action[]} */
  #actions = [];
  /** @type {Map<string, HTMLButtonElement>} By label. */
  #buttons = new Map();
  element = element("div", { class: "actions" });

  /** @param {Action[]} actions */
  show(actions) {
    this.#actions = actions;
    for (const [label, made] of this.#buttons) {
      if (actions.some((action) => action.label === label)) continue;
      made.remove();
      this.#buttons.delete(label);
    }
    actions.forEach((action, position) => {
      const made = this.#buttons.get(action.label) ?? this.#add(action);
      const there = this.element.children[position] ?? null;
      if (there !== made) this.element.insertBefore(made, there);
      made.className = `once ${action.look ?? ""}`;
    });
  }

  /** Do the primary action, if there is just one. */
  doPrimary() {
    const lit = this.#actions.filter(({ look }) => look === "primary");
    if (lit.length === 1) lit[0].act();
  }

  /** @param {Action} action */
  #add({ label, detail, isGuarded }) {
    const made = button("", () => this.#actions.find((each) => each.label === label)?.act());
    made.append(element("span", {}, label));
    if (detail) made.append(...detail.split(", ").map((line) => element("small", {}, line)));
    if (isGuarded) {
      made.disabled = true;
      setTimeout(() => (made.disabled = false), GUARD_MS);
    }
    this.#buttons.set(label, made);
    return made;
  }
}
