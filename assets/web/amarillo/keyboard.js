/** Playing with the keyboard alone. Every control is a button, so the keys are only shortcuts. */

import { msg } from "../messages.js";
import { isShortcut } from "../tiles.js";
import { COMPOST } from "./pieces.js";

export const KEYS_HELP = msg(
  "Arrow keys move between the choices, and Enter picks one. 1 to 5 pick a line or a column, C the compost, and a letter the tile to score. Escape goes back.",
);

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement} board
 * @param {string} step The `data-key` prefix of the buttons for the next pick.
 * @param {() => void} back
 * @param {(key: string) => string[]} tilesFor
 * @returns {boolean} Whether the key meant anything.
 */
export function handleKey(event, board, step, back, tilesFor) {
  const { key } = event;
  const target = /** @type {HTMLElement} */ (event.target);
  if (target.closest("dialog, select") || isShortcut(event)) return false;
  if (key === "Escape") back();
  else if (key in STEPS) {
    const choices = controls(board, step);
    const at = choices.findIndex((each) => each === target);
    choices.at(at < 0 ? 0 : (at + STEPS[key]) % choices.length)?.focus();
  } else {
    const number = Number(key) - 1;
    const keys = [`to ${number}`, `column ${number}`];
    if (key.toLowerCase() === COMPOST) keys.push(`to ${COMPOST}`);
    if (key.length === 1) keys.push(`letter ${tilesFor(key).join("")}`);
    const found = controls(board, "").find((each) => keys.includes(each.dataset.key ?? ""));
    found?.click();
    return Boolean(found);
  }
  return true;
}

/**
 * The enabled buttons whose `data-key` has this prefix.
 * @param {HTMLElement} board
 * @param {string} prefix
 */
export function controls(board, prefix) {
  return [...board.querySelectorAll("button")].filter(
    (each) =>
      each.dataset.key?.startsWith(prefix) && !each.disabled && each.ariaDisabled !== "true",
  );
}
