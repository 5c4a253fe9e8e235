/** What the player is asked, and which buttons they have, at each step of a turn. */

import { counted } from "../dom.js";
import { asMarkdown } from "../markdown.js";

/** @import { State } from "../protocol.js" */
/** @import { Action } from "./actions.js" */
/** @import { Appraisal, Game, Move, Own } from "./sent.js" */
/** @import { Spots } from "./spots.js" */
/** @import { TradeSheet } from "./trade.js" */
/** @import { Content } from "./tray.js" */

/**
 * @typedef {object} Situation
 * @property {State} state
 * @property {string} picked The player's own tiles.
 * @property {Appraisal | null} appraisal What the picked tiles would get.
 * @property {Spots} spots
 * @property {TradeSheet} trade
 *
 * @typedef {object} Commands
 * @property {(move: Move) => void} play
 * @property {(letters: string) => void} pickOnly
 * @property {() => void} back Cancel a spot, a trade or a word.
 * @property {() => void} firstSpot
 * @property {() => void} openTrade
 * @property {() => void} showCards
 * @property {(item: string) => void} explain Say why the picked tiles don't buy the item.
 * @property {(text: string) => void} note
 *
 * @typedef {Content & {actions: Action[]}} Step
 */

const SPELLING_ADVICE = "To build, tap tiles to spell a word.";

/**
 * @param {Situation} situation
 * @param {Commands} commands
 * @returns {Step}
 */
export function currentStep(situation, commands) {
  const { state, picked, spots, trade } = situation;
  const { own, task, current } = /** @type {Game} */ (state.game);
  if (current === null)
    return { prompt: task, aside: "Tap a player to see their points and words.", actions: [] };
  if (!own) return { prompt: task, aside: newsAndAdvice(state), actions: [] };
  if (own.owes) return discarding(situation, own, commands);
  if (trade.isOpen) return trading(situation, own, commands);
  if (spots.picked) return confirming(spots.picked, commands);
  if (own.placement) {
    return {
      prompt: task,
      aside: newsAndAdvice(state, "Tap a yellow spot, and then confirm."),
      actions: [],
    };
  }
  if (picked && !own.canRoll) return spelling(situation, commands);
  return idle(situation, own, commands);
}

/**
 * Two lines: the latest news, and under it any advice.
 * @param {State} state
 * @param {string} [advice]
 */
function newsAndAdvice({ events }, advice) {
  const lines = [...events.map(({ text }) => text), advice];
  return lines.filter(Boolean).slice(-2).join("\n");
}

/**
 * @param {Situation} situation
 * @param {Own} own
 * @param {Commands} commands
 * @returns {Step}
 */
function discarding({ state, picked }, { owes, suggestedDiscard }, { play, pickOnly }) {
  const short = owes - picked.length;
  let advice = "";
  if (short > 0) advice = `Pick ${short} more.`;
  if (short < 0) advice = `Put ${-short} back.`;
  return {
    prompt: `**Discard ${counted(owes, "tile")}.** ${picked ? advice : "You hold too many for a 7."}`,
    aside: newsAndAdvice(state, "Tap those that you can spare."),
    actions: [
      { label: "Suggest", act: () => pickOnly(suggestedDiscard) },
      {
        label: "Discard",
        act: () => play({ type: "Discard", tiles: picked }),
        look: short ? "dim" : "primary",
      },
    ],
  };
}

/**
 * @param {Situation} situation
 * @param {Own} own
 * @param {Commands} commands
 * @returns {Step}
 */
function trading({ state, picked, trade, appraisal }, own, { play, back, note }) {
  const { pile, partner, wanted } = trade;
  const advice = picked
    ? "Now tap what you want."
    : "Tap your own tiles to give, and what you want.";
  const isReady = Boolean(picked) && (pile !== null || Boolean(wanted));
  const verdict = asMarkdown(appraisal?.verdict ?? "");
  const offer = (/** @type {number | null} */ to) => () =>
    play({ type: "MakeOffer", give: picked, want: wanted, to });
  /** @type {Action[]} */
  const actions = [{ label: "Cancel", act: back }];
  if (!isReady) actions.push({ label: "Offer", act: () => note(advice), look: "dim" });
  else if (pile !== null) {
    actions.push({
      label: "Trade with the supply",
      act: () =>
        appraisal && !appraisal.move
          ? note(verdict)
          : play({ type: "Exchange", tiles: picked, pile }),
      look: appraisal?.move ? "primary" : "dim",
    });
  } else if (partner !== null) {
    if (own.partners.length > 1) actions.push({ label: "Offer to all", act: offer(null) });
    actions.push({
      label: `Offer to ${state.table.players[partner].name}`,
      act: offer(partner),
      look: "primary",
    });
  }
  return {
    prompt: verdict || `**Trade.** ${isReady ? "You would give:" : advice}`,
    wanted: { tiles: wanted, pile },
    actions,
  };
}

/**
 * @param {NonNullable<Spots["picked"]>} picked
 * @param {Commands} commands
 * @returns {Step}
 */
function confirming({ spot, name }, { play, back }) {
  /** @type {Action[]} */
  const confirmations = spot.confirmations.map(({ label, move }) => ({
    label,
    act: () => play(move),
    look: "primary",
  }));
  return {
    prompt: asMarkdown(name),
    aside: "Confirm, or tap another spot.",
    actions: [{ label: "Back", act: back }, ...confirmations],
  };
}

/**
 * @param {Situation} situation
 * @param {Commands} commands
 * @returns {Step}
 */
function spelling({ state, appraisal }, { play, firstSpot, explain }) {
  const { prices, task } = /** @type {Game} */ (state.game);
  /** @type {Action[]} */
  const actions = prices.map(({ item, price }) => {
    const isPaid = item === appraisal?.item;
    const act = () => {
      if (isPaid && appraisal.move) play(appraisal.move);
      else if (isPaid && appraisal.placement) firstSpot();
      else explain(item);
    };
    const label = item[0].toUpperCase() + item.slice(1);
    return { label, detail: price, act, look: isPaid ? "primary" : "dim" };
  });
  return { prompt: appraisal?.verdict ? asMarkdown(appraisal.verdict) : task, actions };
}

/**
 * The step in which the player has picked nothing.
 * @param {Situation} situation
 * @param {Own} own
 * @param {Commands} commands
 * @returns {Step}
 */
function idle({ state }, own, { play, showCards, openTrade, note }) {
  const { task, isOpening, pieces } = /** @type {Game} */ (state.game);
  const { cards, canRoll, endTurn, whyNoTrade } = own;
  const held = cards.reduce((sum, { count }) => sum + count, 0);
  /** @type {Action[]} */
  const actions = [
    { label: held ? `Cards (${held})` : "Cards", act: showCards, look: held ? undefined : "dim" },
  ];
  if (canRoll) actions.push({ label: "Roll", act: () => play({ type: "Roll" }), look: "primary" });
  else if (whyNoTrade)
    actions.push({ label: "Trade", act: () => note(`No trade: ${whyNoTrade}.`), look: "dim" });
  else actions.push({ label: "Trade", act: openTrade });
  if (endTurn)
    actions.push({ label: "End turn", act: () => play(endTurn), look: "danger", isGuarded: true });
  const isNewcomer =
    endTurn && !pieces.some(({ owner, word }) => owner === state.table.seat && word);
  return {
    prompt: task,
    aside: newsAndAdvice(state, isNewcomer ? SPELLING_ADVICE : ""),
    actions: isOpening ? [] : actions,
  };
}
