/** Small cards of the other players' mats. A tap opens one in a dialog. */

import { element, spokenAs } from "../dom.js";
import { markdown } from "../markdown.js";
import { msg, plural } from "../messages.js";
import { describeMat, drawMat } from "./mat.js";
import { control, legend, redraw } from "./pieces.js";

/** @import { Player } from "../protocol.js" */
/** @import { Game, Mat } from "./sent.js" */

/**
 * Draw the cards in turn order, starting after the reader.
 * @param {HTMLElement} list
 * @param {Game} game
 * @param {Player[]} players
 * @param {number | null} own The seat whose mat is shown elsewhere, if one is.
 * @param {(seat: number) => void} onPick
 */
export function showRivals(list, game, players, own, onPick) {
  const seats = [...players.keys()];
  const others = own === null ? seats : [...seats.slice(own + 1), ...seats.slice(0, own)];
  redraw(list, others, () => others.map((seat) => control(`${seat}`, "", () => onPick(seat))));
  list.dataset.count = String(others.length);
  others.forEach((seat, at) => {
    const [card, mat, { name, live }] = [list.children[at], game.mats[seat], players[seat]];
    const isToMove = game.movers.includes(seat);
    card.classList.toggle("to-move", isToMove);
    const values = { name, mat: describeMat(mat) };
    const label = isToMove ? msg("{name}, to move: {mat}", values) : msg("{name}: {mat}", values);
    const title = heading(live ? `⚡${name}` : name, mat);
    redraw(card, [label, live], () =>
      spokenAs(label, title, drawMat({ game, mat, owner: `seat ${seat}` })),
    );
  });
}

/**
 * Whose mat it is, their points, and how near they are to ending the game.
 * @param {string} name
 * @param {Mat} mat
 */
export function heading(name, { score, fullestRow, rows }) {
  const unit = plural("pt", "pts", { count: score });
  const progress = msg("Row: {filled} of {size}", { filled: fullestRow, size: rows[0].length });
  return element(
    "span",
    { class: "owner" },
    element("span", { class: "name" }, name),
    element("span", { class: "points" }, element("b", {}, String(score)), " ", unit),
    element("span", { class: "progress" }, progress),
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
