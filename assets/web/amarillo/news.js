/** Sounds, banners and floating points for the game's events. */

import { msg } from "../messages.js";
import { sound } from "../sound.js";
import { showPoints } from "./flights.js";

/** @import { Frame, State } from "../protocol.js" */
/** @import { Game, GameEvent } from "./sent.js" */

/**
 * @param {GameEvent} event
 * @param {State} state
 * @param {Frame} frame
 */
export function announce(event, { table, game }, frame) {
  const { mats, scoredRound } = /** @type {Game} */ (game);
  switch (event.type) {
    case "Took":
      return sound("click");
    case "Placed": {
      const place = `seat ${event.seat} cell ${event.row} ${event.column}`;
      const tile = document.querySelector(`#stage [data-place="${place}"]`);
      if (tile) showPoints(tile, event.points);
      return sound("click");
    }
    case "RoundBegan": {
      const sum = table.seat === null ? "" : mats[table.seat].sum;
      frame.banner(msg("Round {round}", { round: event.number }), "");
      if (sum) frame.note(msg("Your round {round}: {sum}", { round: scoredRound, sum }));
    }
  }
}
