/** The dialog of the player's development cards. */

import { button, element } from "../dom.js";
import { msg } from "../messages.js";
import { closeDialog } from "../overlays.js";
import { CARDS } from "./names.js";
import { pileButton } from "./tiles.js";

/** @import { Frame } from "../protocol.js" */
/** @import { Card, Game, Move, Resource } from "./sent.js" */
/** @typedef {(move: Move) => void} Play */

const WHEN = msg(
  "Play one a turn, before or after your roll, but not in the turn that you bought it.",
);

/**
 * @param {Game} game
 * @param {Frame} frame
 * @param {Play} play
 */
export function showCards(game, frame, play) {
  const { own, prices } = game;
  const cards = (own?.cards ?? []).map((card) => {
    const words = element("p", {}, element("b", {}, cardName(card)), card.effect);
    const use = button(msg("Play"), () => choosePiles(game, frame, card, play), "primary");
    use.ariaLabel = msg("Play {card}", { card: CARDS[card.name] });
    return element("div", { class: "card" }, words, card.canPlay ? use : "");
  });
  const price = prices.find(({ item }) => item === "card")?.price ?? "";
  const advice = cards.length > 0 ? WHEN : msg("You have none. One costs {price}.", { price });
  const content = element(
    "div",
    { class: "blocks" },
    ...cards,
    element("p", { class: "small" }, advice),
  );
  frame.showDialog(msg("Your secret cards"), content);
}

/** @param {Card} card */
export function cardName({ name, count }) {
  return count > 1 ? `${CARDS[name]} × ${count}` : CARDS[name];
}

/**
 * Ask for the piles that a card needs, if any, and play it.
 * @param {Game} game
 * @param {Frame} frame
 * @param {Card} card
 * @param {Play} play
 */
function choosePiles(game, frame, card, play) {
  /** @type {Resource[]} */
  let piles = [];
  const finish = () => {
    closeDialog();
    play({ type: "PlayCard", card: card.name, piles });
  };
  if (card.piles === 0) return finish();
  const confirm = button(msg("Play {card}", { card: CARDS[card.name] }), finish, "primary");
  confirm.disabled = true;
  const buttons = game.piles.map((pile) =>
    pileButton(pile, () => {
      const { resource } = pile;
      const others = piles.filter((each) => each !== resource);
      piles = piles.includes(resource) ? others : [...others, resource].slice(-card.piles);
      for (const each of game.piles) {
        buttons[each.resource].ariaPressed = String(piles.includes(each.resource));
      }
      confirm.disabled = piles.length < card.piles;
    }),
  );
  const row = element("div", { class: "piles" }, ...buttons);
  frame.showDialog(
    CARDS[card.name],
    element("div", { class: "blocks" }, element("p", {}, card.effect), row, confirm),
  );
  buttons[0].focus();
}
