/** What the player is asked, and which buttons they have, at each step of a turn. */

import { asMarkdown } from "../markdown.js";
import { msg } from "../messages.js";

/** @import { State } from "../protocol.js" */
/** @import { Action } from "./actions.js" */
/** @import { Appraisal, Game, Move, Own } from "./sent.js" */
/** @import { Spots } from "./spots.js" */
/** @import { TradeSheet } from "./trade.js" */
/** @import { Content } from "./tray.js" */

/**
 * @typedef {object} Situation
 * @property {State} state
 * @property {Game} game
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
 * @typedef {(situation: Situation, own: Own, commands: Commands) => Step} StepOfTurn
 */

const SPELLING_ADVICE = msg("To build, tap tiles to spell a word.");

/**
 * @param {Situation} situation
 * @param {Commands} commands
 * @returns {Step}
 */
export function currentStep(situation, commands) {
  const { state, game, picked, spots, trade } = situation;
  const { own, task, current } = game;
  if (current === null)
    return { prompt: task, aside: msg("Tap a player to see their points and words."), actions: [] };
  if (!own) return { prompt: task, aside: newsAndAdvice(state), actions: [] };
  if (own.owes) return discarding(situation, own, commands);
  if (trade.isOpen) return trading(situation, own, commands);
  if (spots.picked) return confirming(spots.picked, commands);
  if (own.placement) {
    const aside = newsAndAdvice(state, msg("Tap a yellow spot, and then confirm."));
    return { prompt: task, aside, actions: [] };
  }
  if (picked && !own.canRoll) return spelling(situation, own, commands);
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

/** @type {StepOfTurn} */
function discarding({ state, picked }, { owes, suggestedDiscard }, { play, pickOnly }) {
  const short = owes - picked.length;
  let advice = "";
  if (short > 0) advice = msg("Pick {count} more.", { count: short });
  if (short < 0) advice = msg("Put {count} back.", { count: -short });
  if (!picked) advice = msg("You hold too many for a 7.");
  return {
    prompt: `**${msg("Discard {count} tiles.", { count: owes })}** ${advice}`,
    aside: newsAndAdvice(state, msg("Tap those that you can spare.")),
    actions: [
      { label: msg("Suggest"), act: () => pickOnly(suggestedDiscard) },
      {
        label: msg("Discard"),
        act: () => play({ type: "Discard", tiles: picked }),
        look: short ? "dim" : "primary",
      },
    ],
  };
}

/** @type {StepOfTurn} */
function trading({ state, picked, trade, appraisal }, own, { play, back, note }) {
  const { pile, partner, wanted } = trade;
  const advice = picked
    ? msg("Now tap what you want.")
    : msg("Tap your own tiles to give, and what you want.");
  const isReady = Boolean(picked) && (pile !== null || Boolean(wanted));
  const verdict = asMarkdown(appraisal?.verdict ?? "");
  const offer = (/** @type {number | null} */ to) => () =>
    play({ type: "MakeOffer", give: picked, want: wanted, to });
  /** @type {Action[]} */
  const actions = [{ label: msg("Cancel"), act: back }];
  if (!isReady) actions.push({ label: msg("Offer"), act: () => note(advice), look: "dim" });
  else if (pile !== null) {
    actions.push({
      label: msg("Trade with the supply"),
      act: () =>
        appraisal && !appraisal.move
          ? note(verdict)
          : play({ type: "Exchange", tiles: picked, pile }),
      look: appraisal?.move ? "primary" : "dim",
    });
  } else if (partner !== null) {
    if (own.partners.length > 1) actions.push({ label: msg("Offer to all"), act: offer(null) });
    actions.push({
      label: msg("Offer to {name}", { name: state.table.players[partner].name }),
      act: offer(partner),
      look: "primary",
    });
  }
  return {
    prompt: verdict || `**${msg("Trade.")}** ${isReady ? msg("You would give:") : advice}`,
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
  const actions = [{ label: msg("Back"), act: back }];
  for (const { label, move } of spot.confirmations) {
    actions.push({ label, act: () => play(move), look: "primary" });
  }
  return { prompt: asMarkdown(name), aside: msg("Confirm, or tap another spot."), actions };
}

/** @type {StepOfTurn} */
function spelling({ game: { prices, task }, appraisal }, _, { play, firstSpot, explain }) {
  /** @type {Action[]} */
  const actions = prices.map(({ item, name, price }) => {
    const isPaid = item === appraisal?.item;
    const act = () => {
      if (isPaid && appraisal.move) play(appraisal.move);
      else if (isPaid && appraisal.placement) firstSpot();
      else explain(item);
    };
    return { label: name, detail: price, act, look: isPaid ? "primary" : "dim" };
  });
  return { prompt: appraisal?.verdict ? asMarkdown(appraisal.verdict) : task, actions };
}

/**
 * The step in which the player has picked nothing.
 * @type {StepOfTurn}
 */
function idle({ state, game }, own, { play, showCards, openTrade }) {
  const { task, isOpening, pieces } = game;
  const { cards, canRoll, endTurn, whyNoTrade } = own;
  const held = cards.reduce((sum, { count }) => sum + count, 0);
  /** @type {Action[]} */
  const actions = [
    {
      label: held ? msg("Cards ({count})", { count: held }) : msg("Cards"),
      act: showCards,
      look: held ? undefined : "dim",
    },
    canRoll
      ? { label: msg("Roll"), act: () => play({ type: "Roll" }), look: "primary" }
      : { label: msg("Trade"), act: openTrade, look: whyNoTrade ? "dim" : undefined },
  ];
  if (endTurn)
    actions.push({
      label: msg("End turn"),
      act: () => play(endTurn),
      look: "danger",
      isGuarded: true,
    });
  const isNewcomer =
    endTurn && !pieces.some(({ owner, word }) => owner === state.table.seat && word);
  return {
    prompt: task,
    aside: newsAndAdvice(state, isNewcomer ? SPELLING_ADVICE : ""),
    actions: isOpening ? [] : actions,
  };
}
