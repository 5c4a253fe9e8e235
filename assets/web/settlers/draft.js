/** Keeping a half-made word, trade, discard or placement through a reload. */

import { without } from "../tiles.js";

/** @import { Game } from "./sent.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Spots } from "./spots.js" */
/** @import { TradeSheet } from "./trade.js" */
/** @typedef {{hand: Hand, trade: TradeSheet, spots: Spots}} Pickers */

/**
 * @param {Game} game
 * @param {Pickers} pickers
 */
export function draftOf({ turn, own }, { hand, trade, spots }) {
  const { isOpen, pile, partner, wanted } = trade;
  return {
    turn,
    picked: hand.picked,
    isDiscard: Boolean(own?.owes),
    trade: isOpen ? { pile, partner, wanted } : null,
    spot: spots.picked?.name ?? null,
  };
}

/**
 * Restore a saved draft, if it still fits the game. Only a word is kept beyond its turn.
 * @param {ReturnType<typeof draftOf> | null} draft
 * @param {Game} game
 * @param {Pickers} pickers
 */
export function restoreDraft(draft, { turn, own }, { hand, trade, spots }) {
  if (!draft || !own || draft.isDiscard !== Boolean(own.owes)) return;
  if (!without(hand.letters, draft.picked)) return;
  if ((draft.trade || draft.isDiscard) && draft.turn !== turn) return;
  if (draft.trade && own.whyNoTrade) return;
  hand.pickOnly(draft.picked);
  if (draft.trade) Object.assign(trade, draft.trade, { isOpen: true });
  if (draft.turn === turn) spots.pickWhenShown(draft.spot);
}
