/** The events that everyone must notice, even with their eyes on their own cards. */

import { msg } from "../messages.js";
import { sound } from "../sound.js";

/** @import { Frame, Table } from "../protocol.js" */
/** @import { GameEvent } from "./sent.js" */

/**
 * @param {GameEvent} event
 * @param {Table} table
 * @param {Frame} frame
 */
export function announce(event, table, frame) {
  switch (event.type) {
    case "Played":
      return sound("click");
    case "Dealt":
      frame.banner(msg("Go!"), msg("Round {round}", { round: event.round }));
      return sound("alert");
    case "ThirdTreeOpened":
      frame.banner(msg("Third tree!"), msg("It is open to all"));
      return sound("alert");
    case "Shifted":
      frame.banner(msg("A jam!"), msg("The draw piles shift"));
      return sound("alert");
    case "RoundEnded":
      if (event.out === null) frame.banner(msg("Round over"), msg("Nobody gets the bonus"));
      else if (event.out === table.seat) frame.banner(msg("Out!"), msg("You"));
      else frame.banner(msg("Out!"), table.players[event.out].name);
      return sound("alert");
  }
}
