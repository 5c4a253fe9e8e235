/** What the owner of a grid has written about it: definitions, and claims to judge. */

import { button, element } from "../dom.js";
import { markdown } from "../markdown.js";
import { msg } from "../messages.js";

/** @import { Frame } from "../protocol.js" */
/** @import { Game, Note } from "./sent.js" */

export class Notes {
  element = element("ul", {
    class: "notes",
    tabindex: "0",
    "aria-label": msg("About this crossword"),
  });
  /** @type {Map<string, HTMLElement>} By what each shows. A row that stays keeps its focus. */
  #rows = new Map();
  #press;

  /** @param {Frame["press"]} press */
  constructor(press) {
    this.#press = press;
  }

  /**
   * @param {Game} game
   * @param {number | null} seat Whose notes, if anyone's.
   */
  show(game, seat) {
    const notes = seat === null ? [] : [...game.boards[seat].notes];
    // In a review this list covers the rack.
    if (game.underReview !== null && game.hand?.tiles) {
      const tiles = [...game.hand.tiles].join(" ");
      const text = `-# ${msg("Play has stopped. You hold {tiles}", { tiles })}`;
      notes.push({ text, claim: "", tag: "", isOpen: false });
    }
    const rows = new Map(
      notes.map((note) => {
        const presses = seat === null ? [] : pressesFor(note, game, seat);
        const key = JSON.stringify([note, presses]);
        return [key, this.#rows.get(key) ?? this.#row(note, presses)];
      }),
    );
    for (const [key, row] of this.#rows) if (!rows.has(key)) row.remove();
    [...rows.values()].forEach((row, number) => {
      const there = this.element.children[number] ?? null;
      if (row !== there) this.element.insertBefore(row, there);
    });
    this.#rows = rows;
    this.element.hidden = rows.size === 0;
  }

  /**
   * @param {Note} note
   * @param {ReturnType<typeof pressesFor>} presses
   */
  #row({ text, claim }, presses) {
    const buttons = presses.map(({ label, control, argument }) => {
      const made = button(label, () => void this.#press(control, argument), "once");
      made.ariaLabel = `${label} ${claim}`;
      return made;
    });
    return element("li", {}, element("div", { class: "blocks" }, ...markdown(text)), ...buttons);
  }
}

/**
 * @param {Note} note
 * @param {Game} game
 * @param {number} seat
 */
function pressesFor({ tag, isOpen }, { mayChallenge, mayExplain }, seat) {
  const presses = [];
  if (tag && mayExplain.includes(seat)) {
    presses.push({ label: msg("Explain"), control: "explain", argument: tag });
  }
  if (isOpen && mayChallenge.includes(seat)) {
    presses.push({ label: msg("Challenge"), control: "challenge", argument: `${seat} ${tag}` });
  }
  return presses;
}
