/** Playing with the keyboard alone. */

import { msg } from "../messages.js";
import { isShortcut } from "../tiles.js";
import { ACROSS, CENTRE, DOWN, cellName } from "./cells.js";

/** @import { Editor } from "./editor.js" */

export const KEYS_HELP = [
  msg("Arrow keys move the cursor, and Space turns it."),
  msg("Type a word to lay it there, or through the tile that is there."),
  msg("Backspace takes a tile back."),
  msg("Enter on a tile selects it, then its word, then its block, for the arrow keys to slide."),
  msg("Enter anywhere else calls Peel or Bananas."),
  msg("Escape lets go, and Control Z undoes."),
].join(" ");

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -ACROSS, ArrowRight: ACROSS, ArrowUp: -DOWN, ArrowDown: DOWN };

/**
 * @param {KeyboardEvent} event
 * @param {Editor} editor
 * @param {{type: (key: string) => void, undo: () => void, call: () => void}} commands
 * @returns {boolean} Whether the key meant anything.
 */
export function handleKey(event, editor, commands) {
  const { key } = event;
  const target = /** @type {HTMLElement} */ (event.target);
  if (target.closest("dialog, select")) return false;
  if (isShortcut(event)) {
    const isUndo = key === "z" && !event.altKey;
    if (isUndo) commands.undo();
    return isUndo;
  }
  // Space and Enter press a button that has the focus.
  if ((key === " " || key === "Enter") && target.closest("button")) return false;

  const { cursor, selection, grid } = editor;
  const here = cursor?.cell ?? selection.at(0);
  if (key in STEPS && selection.length > 0) slide(editor, STEPS[key]);
  else if (key in STEPS) {
    const start = grid.keys().next().value ?? CENTRE;
    editor.putCursor(cursor ? cursor.cell + STEPS[key] : start, cursor?.step ?? ACROSS);
  } else if (key === "Enter" && here !== undefined && grid.has(here)) {
    editor.tapTile(here);
    if (editor.selection.length === 0) editor.putCursor(here, ACROSS);
  } else if (key === "Enter") {
    commands.call();
    // A call drops the cursor, but someone on a keyboard would then lose their place.
    if (cursor) editor.putCursor(cursor.cell, cursor.step);
  } else if (key === " " && here !== undefined) editor.turn();
  else if (key === "Backspace" || key === "Delete") editor.backspace();
  else if (key === "Escape" && selection.length > 0) editor.putCursor(selection[0], ACROSS);
  else if (key === "Escape") editor.clear();
  else if (/^\p{L}$/u.test(key)) commands.type(key);
  else return false;
  return true;
}

/**
 * What a screen reader says after a key.
 * @param {Editor} editor
 */
export function whereabouts({ cursor, selection, grid }) {
  if (cursor) {
    const values = { cell: cellName(cursor.cell), letter: grid.get(cursor.cell) ?? msg("empty") };
    return cursor.step === ACROSS
      ? msg("{cell}, {letter}, across", values)
      : msg("{cell}, {letter}, down", values);
  }
  if (selection.length === 0) return "";
  const letters = [...selection].sort().map((cell) => grid.get(cell));
  return msg("{tiles} selected, at {cell}", {
    tiles: letters.join(" "),
    cell: cellName(selection[0]),
  });
}

/**
 * Slide the selection. It jumps over tiles in its way, or it would knock them into the hand.
 * @param {Editor} editor
 * @param {number} step
 */
function slide(editor, step) {
  const { selection, grid } = editor;
  let offset = step;
  const isTaken = (/** @type {number} */ cell) => grid.has(cell) && !selection.includes(cell);
  while (selection.some((cell) => isTaken(cell + offset))) offset += step;
  editor.move(selection, (cell) => cell + offset);
  editor.selection = selection.map((cell) => cell + offset);
}
