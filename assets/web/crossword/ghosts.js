/** Ghosts: earlier runs of the deal, which sit where rivals do, with blank tiles. */

import { msg } from "../messages.js";

/** @import { Frame, State } from "../protocol.js" */
/** @import { Crossword, Ghost } from "./sent.js" */

/** @typedef {Crossword & {status?: string}} Shown A ghost's says how far it has got. */

/**
 * The state, with a player and a board for each ghost after the real ones.
 * @param {State} state
 * @returns {State}
 */
export function withGhosts(state) {
  const ghosts = /** @type {Ghost[]} */ (state.ghosts);
  if (ghosts.length === 0) return state;
  const players = ghosts.map(({ name }) => ({
    name: `👻${name}`,
    computer: false,
    live: false,
    left: false,
  }));
  return {
    ...state,
    table: { ...state.table, players: [...state.table.players, ...players] },
    game: { ...state.game, boards: [...state.game.boards, ...ghosts.map(boardOf)] },
  };
}

/**
 * Tell the runner of a ghost that has just finished.
 * @param {Ghost[]} before
 * @param {Ghost[]} after
 * @param {Frame} frame
 */
export function announceFinishers(before, after, frame) {
  after.forEach(({ name, status, hasFinished }, number) => {
    if (hasFinished && before[number]?.hasFinished === false)
      frame.say(msg("{name} finished in {time}", { name, time: status }));
  });
}

/**
 * @param {Ghost} ghost
 * @returns {Shown}
 */
function boardOf({ cells, status, hasFinished }) {
  return {
    grid: Object.fromEntries(cells.map((cell) => [cell, " "])),
    handSize: hasFinished ? 0 : Infinity,
    bad: [],
    loose: [],
    outline: [],
    summary: status,
    notes: [],
    out: null,
    won: false,
    status: hasFinished ? `🏁 ${status}` : status,
  };
}
