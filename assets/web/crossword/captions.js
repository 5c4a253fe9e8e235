/** The words round the grid: what wins, whose grid it is, how it stands, and what to do next. */

import { element, setText } from "../dom.js";
import { plainText } from "../markdown.js";
import { msg } from "../messages.js";

/** @import { State } from "../protocol.js" */
/** @import { Game } from "./sent.js" */

const FIRST_ADVICE = msg("Drag tiles here. Or tap a cell, and then tap tiles to spell.");

export class Captions {
  #title = element("p", { class: "goal" });
  #summary = element("p");
  #bunch = element("b");
  /** Above the grid. */
  heading = element("div", { class: "caption" }, this.#title, this.#summary);
  /** On a grid that is empty, and on a rack that is empty, so neither ever covers a tile. */
  advice = element("p", { class: "advice" });
  hindrance = element("p", { class: "hindrance" });
  #status;

  /** @param {HTMLElement} status */
  constructor(status) {
    this.#status = status;
  }

  /**
   * @param {State} state
   * @param {number} seat Whose grid is shown.
   * @param {{needsStart: boolean, isSettled: boolean}} own Settled means no move is on its way.
   * @returns {string} The grid's name.
   */
  show({ table, game }, seat, { needsStart, isSettled }) {
    const { boards, bunch, goal, hand, isShared } = /** @type {Game} */ (game);
    const isOwn = seat === table.seat || isShared;
    const name = isOwn
      ? msg("Your crossword")
      : msg("{name}’s crossword", { name: table.players[seat].name });
    const showsGoal = goal && game.underReview === null && (isOwn || table.seat === null);
    const title = showsGoal
      ? [!isOwn && name, goal]
      : [isShared ? msg("The team’s crossword") : name];
    setText(this.#title, title.filter(Boolean).join(" · "));
    this.#title.classList.toggle("goal", Boolean(showsGoal) && isOwn);
    setText(this.#summary, plainText(boards[seat].summary));
    setText(this.advice, needsStart ? FIRST_ADVICE : "");
    setText(this.hindrance, (isSettled && hand?.hindrance) || "");
    if (bunch !== null) {
      if (!this.#bunch.isConnected) this.#status.append(msg("Bunch"), " ", this.#bunch);
      setText(this.#bunch, String(bunch));
    }
    return name;
  }
}
