/** The events that everyone must notice, even with their eyes on their own cards. */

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
      frame.banner("Go!", `Round ${event.round}`);
      return sound("alert");
    case "ThirdTreeOpened":
      frame.banner("Third tree!", "It is open to all");
      return sound("alert");
    case "Shifted":
      frame.banner("A jam!", "The draw piles shift");
      return sound("alert");
    case "RoundEnded":
      if (event.out === null) frame.banner("Round over", "Nobody gets the bonus");
      else frame.banner("Out!", event.out === table.seat ? "You" : table.players[event.out].name);
      return sound("alert");
  }
}
