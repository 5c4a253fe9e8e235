/** The names of piles and cards. */

import { msg } from "../messages.js";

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
  return fruit === "apple" ? msg("apple {number}", { number }) : msg("banana {number}", { number });
}

/** @param {CanopyPile} pile */
export function topName({ fruit, owners }) {
  return cardName([fruit, owners.length, 0]);
}

/**
 * What is written over one of the player's own piles.
 * @param {string} pile
 */
export function captionOf(pile) {
  if (pile === SEED) return msg("Seed");
  if (pile === COMPOST) return msg("Compost");
  if (pile === DRAW) return msg("Flip");
  return msg("Tree {number}", { number: TREES.indexOf(pile) + 1 });
}

/**
 * A pile in words, such as "tree 1: apple 9 down to banana 6".
 * @param {Player} player
 * @param {string} id
 */
export function describePile({ piles, seedsLeft }, id) {
  const [cards, pile] = [piles[id], pileName(id)];
  if (!cards) return msg("{pile}: not open yet", { pile });
  if (cards.length === 0) return msg("{pile}: empty", { pile });
  const top = cardName(cards[cards.length - 1]);
  if (id === SEED) return msg("{pile}: {top}, {count} left", { pile, top, count: seedsLeft });
  if (id === COMPOST || cards.length === 1) return msg("{pile}: {top}", { pile, top });
  return msg("{pile}: {bottom} down to {top}", { pile, bottom: cardName(cards[0]), top });
}

/** @param {string} pile */
function pileName(pile) {
  if (pile === SEED) return msg("seed");
  if (pile === COMPOST) return msg("compost");
  return msg("tree {number}", { number: TREES.indexOf(pile) + 1 });
}
