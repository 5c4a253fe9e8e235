/**
 * The game as the server sends it: see bot/screens/amarillo/live.py.
 *
 * @typedef {{name: string, offers: Record<string, string>}} Source
 *
 * @typedef {object} Mat
 * @property {string[]} lines
 * @property {(string | null)[][]} rows
 * @property {string} compost
 * @property {number} score
 * @property {number} fullestRow
 * @property {boolean} hasMinusOne
 * @property {string} sum
 *
 * @typedef {{letter: string, label: string, compost: string}} Adjustment
 *
 * @typedef {object} Preview
 * @property {Tagged} move
 * @property {Mat} mat
 * @property {number} cost
 * @property {boolean} isSpoiled
 * @property {string} text
 * @property {Adjustment[]} kept
 * @property {Adjustment[]} composted
 * @property {Adjustment[]} reorderings
 *
 * @typedef {object} Taking
 * @property {string} decision
 * @property {string[]} destinations
 * @property {string[]} picked
 * @property {Record<string, Preview>} previews
 *
 * @typedef {{move: Tagged, points: number, text: string}} Placement
 * @typedef {{decision: string, line: number, placements: Placement[]}} Scoring
 *
 * @typedef {object} Game
 * @property {number} round
 * @property {number} scoredRound
 * @property {string} goal
 * @property {boolean} isLastRound
 * @property {string[]} groups
 * @property {number[]} compostSlots
 * @property {Source[]} sources
 * @property {boolean} harvestHasMinusOne
 * @property {Mat[]} mats
 * @property {number[]} movers
 * @property {Taking | null} taking
 * @property {Scoring | null} scoring
 */

/** @import { Tagged } from "../protocol.js" */

/** The first of the sources. */
export const HARVEST = 0;
/** A destination, like a line's number. */
export const COMPOST = "c";
export const COLUMNS = "ABCDE";
