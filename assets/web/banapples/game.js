/** The names of piles and cards. */

/** @import { CanopyPile, Card, Player } from "./sent.js" */

export const SEED = "seed";
export const TREES = ["tree 1", "tree 2", "tree 3"];
export const COMPOST = "compost";
export const PILES = [SEED, ...TREES, COMPOST];
export const DRAW = "draw";
export const CANOPY = "canopy";
/** The destination of a card that may go wherever it fits. */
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
 * A pile in words, such as "tree 1: apple 9 down to banana 6".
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
