/**
 * The game as the server sends it (see bot/screens/crossword/live.py), and as it will be once the
 * moves that are on their way have landed.
 *
 * @typedef {object} Crossword One player's.
 * @property {Record<string, string>} grid
 * @property {number} handSize
 * @property {number[]} bad
 * @property {number[]} loose
 * @property {number[]} outline
 * @property {string} summary
 * @property {"rotten" | "left" | null} out
 * @property {boolean} won
 *
 * @typedef {object} Hand
 * @property {string} tiles
 * @property {string} fresh
 * @property {boolean} canUndo
 * @property {boolean} canDump
 * @property {boolean} canCall
 * @property {string | null} hindrance
 *
 * @typedef {object} Game
 * @property {Crossword[]} boards
 * @property {Hand | null} hand
 * @property {number | null} bunch
 * @property {boolean} isLastStretch
 * @property {boolean} isShared
 * @property {string} peelName
 * @property {string} dumpName
 * @property {number | null} underReview
 */

import { without } from "../tiles.js";
import { toGrid } from "./cells.js";

/** @import { Tagged } from "../protocol.js" */

/**
 * @param {Crossword} crossword
 * @param {string} tiles
 * @param {Tagged[]} moves
 */
export function expected(crossword, tiles, moves) {
  const grid = toGrid(crossword.grid);
  let hand = [...tiles];
  for (const move of moves) {
    if (move.type === "Dump" || move.type === "PassTile") hand = without(hand, move.letter) ?? hand;
    if (move.type !== "Shift") continue;
    const [lifted, laid] = [toGrid(move.lifted), toGrid(move.laid)];
    const left = without([...hand, ...lifted.values()], laid.values());
    const fits =
      [...lifted].every(([cell, letter]) => grid.get(cell) === letter) &&
      [...laid.keys()].every((cell) => !grid.has(cell) || lifted.has(cell));
    // A team-mate may have got there first.
    if (!left || !fits) continue;
    hand = left;
    for (const cell of lifted.keys()) grid.delete(cell);
    for (const [cell, letter] of laid) grid.set(cell, letter);
  }
  return { grid, hand };
}
