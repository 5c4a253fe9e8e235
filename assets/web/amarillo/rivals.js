/** Small cards of the other players' mats. A tap opens one in a dialog. */

import { element, spokenAs } from "../dom.js";
import { markdown } from "../markdown.js";
import { msg, plural } from "../messages.js";
import { describeMat, drawMat } from "./mat.js";
import { control, legend, redraw } from "./pieces.js";

/** @import { Player } from "../protocol.js" */
/** @import { Game, Mat } from "./sent.js" */

export class Rivals {
  /** @type {Map<number, HTMLElement>} By seat. */
  #cards = new Map();
  element = element("div", { class: "rivals" });
  #onPick;

  /** @param {(seat: number) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
  }

  /**
   * Draw the cards in turn order, starting after the reader.
   * @param {Game} game
   * @param {Player[]} players
   * @param {number | null} own The seat whose mat is shown elsewhere, if one is.
   */
  show(game, players, own) {
    const seats = players.map((_, step) => (step + (own === null ? 0 : own + 1)) % players.length);
    const others = seats.filter((seat) => seat !== own);
    redraw(this.element, others, () => {
      const card = (/** @type {number} */ seat) => control(`${seat}`, "", () => this.#onPick(seat));
      this.#cards = new Map(others.map((seat) => [seat, card(seat)]));
      return [...this.#cards.values()];
    });
    this.element.dataset.count = String(others.length);
    for (const [seat, card] of this.#cards) {
      const [mat, { name, live }] = [game.mats[seat], players[seat]];
      const isToMove = game.movers.includes(seat);
      card.classList.toggle("to-move", isToMove);
      const values = { name, mat: describeMat(mat) };
      const label = isToMove ? msg("{name}, to move: {mat}", values) : msg("{name}: {mat}", values);
      const title = heading(live ? `⚡${name}` : name, mat);
      redraw(card, [label, live], () =>
        spokenAs(label, title, drawMat({ game, mat, owner: `seat ${seat}` })),
      );
    }
  }
}

/**
 * Whose mat it is, their points, and how near they are to ending the game.
 * @param {string} name
 * @param {Mat} mat
 */
export function heading(name, { score, fullestRow, rows }) {
  return element(
    "span",
    { class: "owner" },
    element("span", { class: "name" }, name),
    element(
      "span",
      { class: "points" },
      element("b", {}, String(score)),
      " ",
      plural("pt", "pts", { count: score }),
    ),
    element(
      "span",
      { class: "progress" },
      msg("Row: {filled} of {size}", { filled: fullestRow, size: rows[0].length }),
    ),
  );
}

/**
 * A mat at full size, for a dialog.
 * @param {Game} game
 * @param {number} seat
 */
export function largeMat(game, seat) {
  const mat = game.mats[seat];
  const picture = element("div", { class: "large", role: "img", "aria-label": describeMat(mat) });
  picture.append(drawMat({ game, mat, owner: "" }));
  const sum = mat.sum
    ? markdown(msg("Round {round}: {sum}", { round: game.scoredRound, sum: mat.sum }))
    : [];
  return element("div", { class: "blocks" }, picture, ...sum, legend(game.groups));
}
