/** The events that everyone must notice, even with their eyes on their own tiles. */

import { msg } from "../messages.js";
import { sound } from "../sound.js";

/** @import { Frame, State, Tagged } from "../protocol.js" */
/** @import { Game } from "./sent.js" */

/**
 * @param {Tagged} event
 * @param {State} state
 * @param {Frame} frame
 */
export function announce(event, { table, game, events }, frame) {
  const { peelName, bananasName, isLastStretch, hand } = /** @type {Game} */ (game);
  const who = event.seat === table.seat ? msg("You") : table.players[event.seat]?.name;
  const text = events.find((each) => each.event === event)?.text ?? "";
  // Wait for the answer to the press that caused the event, since an answer clears any note.
  const tell = () => void setTimeout(() => frame.note(text));
  switch (event.type) {
    case "Peeled":
      frame.banner(
        msg("{call}!", { call: peelName }),
        isLastStretch ? msg("{name} · the last tiles", { name: who }) : who,
      );
      if (hand?.fresh) frame.say(msg("You drew {tiles}.", { tiles: [...hand.fresh].join(", ") }));
      return sound("alert");
    case "Won":
    case "ReviewOpened":
      frame.banner(msg("{call}!", { call: bananasName }), who);
      return sound("alert");
    case "Disputed":
      return sound("alert");
    case "Passed":
      if (event.to === table.seat)
        frame.banner(msg("A tile for you"), msg("from {name}", { name: who }));
      return;
    case "WentRotten":
    case "Departed":
    case "Unanswered":
      return tell();
  }
}
