/** The game as it will be once the server has confirmed the player's moves. */

import { without } from "../tiles.js";

/** @import { Game, Move, Piece, Pile } from "./sent.js" */

/** @type {Record<string, Piece["item"]>} */
const ITEM_PLACED = { Pave: "road", Settle: "settlement", Upgrade: "city" };

/**
 * The pieces and the robber after a seat's moves.
 * @param {Game} game
 * @param {number} owner
 * @param {Move[]} moves
 */
export function expectedIsland({ pieces, robber }, owner, moves) {
  for (const move of moves) {
    if (move.type === "Rob") robber = move.hex;
    if (!("edge" in move || "corner" in move)) continue;
    const item = ITEM_PLACED[move.type];
    const at = "edge" in move ? move.edge : move.corner;
    const placed = { item, at, owner, word: move.word ?? "" };
    const isReplaced = (/** @type {Piece} */ each) =>
      each.at === placed.at && (each.item === "road") === (item === "road");
    pieces = [...pieces.filter((each) => !isReplaced(each)), placed];
  }
  return { pieces, robber };
}

/** @param {Move} move */
export function tilesSpent(move) {
  if ("word" in move) return move.word ?? "";
  return "tiles" in move ? move.tiles : "";
}

/**
 * A hand, less the tiles that the moves spend.
 * @param {string} hand
 * @param {Move[]} moves
 */
export function expectedHand(hand, moves) {
  const spent = moves.map(tilesSpent).join("");
  return without([...hand], spent) ?? [...hand];
}

/**
 * @param {Pile[]} piles
 * @param {string} letter
 */
export function resourceOf(piles, letter) {
  return piles.findIndex((pile) => pile.letters.includes(letter));
}
