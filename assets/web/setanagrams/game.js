/**
 * The game as the server sends it: see bot/screens/setanagrams/live.py.
 *
 * @typedef {object} Grid
 * @property {number} number Goes up whenever the grid changes.
 * @property {number} rows
 * @property {(string | null)[]} cells Column by column.
 * @property {number[]} fresh
 *
 * @typedef {object} Score
 * @property {number} seat
 * @property {number} points
 * @property {string[]} words
 * @property {"won" | "left" | "passed" | ""} status
 *
 * @typedef {object} Miss
 * @property {string} text
 * @property {number} lockOutSeconds
 * @property {{label: string, control: string, argument: string} | null} remedy
 *
 * @typedef {object} Caller
 * @property {string} prompt
 * @property {number} shortest
 * @property {Record<number, string>} gains By each length that may be called.
 * @property {string} passLabel
 * @property {boolean} hasPassed
 * @property {Miss | null} miss
 *
 * @typedef {object} Game
 * @property {Grid} grid
 * @property {number | null} bag Null where it never runs out.
 * @property {string} whatWins
 * @property {string} standing
 * @property {Score[]} scores The best first.
 * @property {number | null} rungs
 * @property {Caller | null} caller
 * @property {string} outlook
 * @property {number | null} deadline
 * @property {number} quietSeconds
 */

export {};
