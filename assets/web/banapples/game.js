/**
 * The match as the server sends it: see bot/screens/banapples/live.py.
 *
 * @typedef {"apple" | "banana"} Fruit
 * @typedef {[fruit: Fruit, number: number, twin: number]} Card
 *
 * @typedef {object} CanopyPile
 * @property {Fruit} fruit
 * @property {number[]} owners Whose deck each card came from, starting with the 1.
 *
 * @typedef {{canopy: number, seeds: number, bonus: number, points: number}} Score
 * @typedef {{card: Card, until: number}} LockOut
 *
 * @typedef {object} Player
 * @property {number} total
 * @property {Record<string, Card[] | undefined>} piles From the bottom up.
 * @property {CanopyPile[]} canopy
 * @property {number} seedsLeft
 * @property {number} drawLeft
 * @property {number} flips
 * @property {LockOut | null} lockOut
 * @property {boolean} isStuck
 * @property {boolean} isReady
 * @property {Score | null} score
 *
 * @typedef {object} Try
 * @property {string} pile
 * @property {string} to `CANOPY`, a tree, or `WHEREVER`.
 * @property {Tagged} move
 * @property {boolean} isLit
 *
 * @typedef {object} Controls
 * @property {Try[]} tries
 * @property {Tagged | null} flip
 * @property {Tagged | null} sayStuck
 * @property {number} lockOutSeconds
 * @property {string} advice
 * @property {string} reminder
 *
 * @typedef {object} Game
 * @property {number} round
 * @property {number} target
 * @property {string} goal
 * @property {Player[]} players
 * @property {Controls | null} controls
 */

/** @import { Tagged } from "../protocol.js" */

export const SEED = "seed";
export const TREES = ["tree 1", "tree 2", "tree 3"];
export const COMPOST = "compost";
export const PILES = [SEED, ...TREES, COMPOST];
export const DRAW = "draw";
export const CANOPY = "canopy";
export const WHEREVER = "";

/** @param {Card} card */
export function cardName([fruit, number]) {
  return `${fruit} ${number}`;
}

/** @param {CanopyPile} pile */
export function topName({ fruit, owners }) {
  return `${fruit} ${owners.length}`;
}

/**
 * As in "tree 1: apple 9 down to banana 6".
 * @param {Player} player
 * @param {string} pile
 */
export function describePile({ piles, seedsLeft }, pile) {
  const cards = piles[pile];
  if (!cards) return `${pile}: not open yet`;
  if (cards.length === 0) return `${pile}: empty`;
  const top = cardName(cards[cards.length - 1]);
  if (pile === SEED) return `${pile}: ${top}, ${seedsLeft} left`;
  if (pile === COMPOST || cards.length === 1) return `${pile}: ${top}`;
  return `${pile}: ${cardName(cards[0])} down to ${top}`;
}
