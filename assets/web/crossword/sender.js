/** Sends moves. What was built offline is kept, and any of it that is refused is reported once. */

import { plural } from "../messages.js";
import { sound } from "../sound.js";

/** @import { Frame, Tagged } from "../protocol.js" */

/** After this long, the reason for one refusal no longer says which move it was. */
const FORGOTTEN_AFTER_MS = 5000;

/** @param {Frame} frame */
export function moveSender(frame) {
  let refused = 0;
  return async (/** @type {Tagged} */ move) => {
    if (move.type === "Shift") sound("click");
    const keeps = move.type === "Shift" || move.type === "Undo";
    const madeAt = Date.now();
    const hasLanded = await frame.play(move, { keeps });
    const isLast = frame.unconfirmed().length === 0;
    const isInBacklog = !isLast || refused > 0 || Date.now() - madeAt > FORGOTTEN_AFTER_MS;
    if (keeps && !hasLanded && isInBacklog) refused += 1;
    if (!isLast || refused === 0) return;
    frame.note(
      plural(
        "🚫 The game had moved on, so {count} move of yours couldn’t be made.",
        "🚫 The game had moved on, so {count} moves of yours couldn’t be made.",
        { count: refused },
      ),
    );
    refused = 0;
  };
}
