// The game as it will be once the moves that are on their way to the server have landed.

import { without } from "../tiles.js";
import { toGrid } from "./cells.js";

/** @import { Tagged } from "../protocol.js" */
/** @import { Crossword, Edit, Hand } from "./sent.js" */

/**
 * @param {Crossword} crossword
 * @param {Hand | null} held
 * @param {Tagged[]} moves
 */
export function expected(crossword, held, moves) {
  const grid = toGrid(crossword.grid);
  let hand = [...(held?.tiles ?? "")];
  /** For each step that Undo would reverse, its edits, latest first. */
  let steps = (held?.edits ?? []).map((edit) => [edit]);

  /** @param {Edit} edit */
  function apply(edit) {
    const [lifted, laid] = [toGrid(edit.lifted), toGrid(edit.laid)];
    const left = without([...hand, ...lifted.values()], laid.values());
    const fits =
      [...lifted].every(([cell, letter]) => grid.get(cell) === letter) &&
      [...laid.keys()].every((cell) => !grid.has(cell) || lifted.has(cell));
    // A team-mate may have got there first.
    if (!left || !fits) return false;
    hand = left;
    for (const cell of lifted.keys()) grid.delete(cell);
    for (const [cell, letter] of laid) grid.set(cell, letter);
    return true;
  }

  /** @param {Edit[]} step */
  function changesNothing(step) {
    const before = new Map(grid);
    for (const { laid, lifted } of step) {
      for (const cell of toGrid(laid).keys()) before.delete(cell);
      for (const [cell, letter] of toGrid(lifted)) before.set(cell, letter);
    }
    return before.size === grid.size && [...grid].every(([at, each]) => before.get(at) === each);
  }

  for (const { type, letter, laid, lifted, continues } of moves) {
    if (type === "Dump" || type === "PassTile") {
      hand = without(hand, letter) ?? hand;
      steps = [];
    } else if (type === "Undo") {
      for (const edit of steps.pop() ?? []) apply({ laid: edit.lifted, lifted: edit.laid });
    } else if (type === "Shift" && apply({ laid, lifted })) {
      const step = [{ laid, lifted }, ...((continues && steps.pop()) || [])];
      if (!changesNothing(step)) steps.push(step);
    }
  }
  return { grid, hand, canUndo: steps.length > 0 };
}
