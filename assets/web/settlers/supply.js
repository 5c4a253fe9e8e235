/** The five piles: their counts in the header, and in a dialog their letters, prices and ending. */

import { button, element, setText, spokenAs } from "../dom.js";
import { markdown } from "../markdown.js";
import { msg, plural } from "../messages.js";
import { redraw } from "../redraw.js";
import { pileCards } from "./tiles.js";

/** @import { Frame } from "../protocol.js" */
/** @import { Game } from "./sent.js" */

export class Supply {
  #game = /** @type {Game} */ ({});
  #counts = button("", () => this.#showDialog(), "pile-counts once");
  #frame;
  /** The piles in full, for where there is room. */
  element = element("div", { class: "piles" });
  /** What ends the game. Shown in a corner of the island's view. */
  goal = element("p", { class: "goal" });

  /** @param {Frame} frame */
  constructor(frame) {
    this.#frame = frame;
    frame.status.append(this.#counts);
  }

  /** @param {Game} game */
  show(game) {
    if (game.warning && !this.#game.warning) this.#frame.note(game.warning);
    this.#game = game;
    redraw(this.element, game.piles, () => pileCards(game.piles));
    redraw(this.#counts, game.piles, () => [
      ...spokenAs(msg("Piles and prices"), element("span", { class: "label" }, msg("Piles"))),
      ...pileCards(game.piles),
    ]);
    this.goal.hidden = game.current === null;
    const { target } = game;
    setText(
      this.goal,
      game.warning
        ? msg("2 empty piles\nend it, or\n{target} points", { target })
        : msg("First to\n{target} points", { target }),
    );
  }

  /** @param {number} resource */
  boxOf(resource) {
    return this.#counts.querySelectorAll(".pile")[resource].getBoundingClientRect();
  }

  #showDialog() {
    const { piles, prices, deck, warning, target } = this.#game;
    const content = element(
      "div",
      { class: "blocks" },
      element("div", { class: "piles" }, ...pileCards(piles)),
      ...markdown(warning),
      ...prices.flatMap(({ cost }) => markdown(cost)),
      element(
        "p",
        { class: "small" },
        [
          msg("Each pile is one group of letters."),
          plural("The deck has {count} card.", "The deck has {count} cards.", { count: deck }),
          msg("{target} points win. If two piles run out first, the most points win.", { target }),
        ].join(" "),
      ),
    );
    this.#frame.showDialog(msg("Piles and prices"), content);
  }
}
