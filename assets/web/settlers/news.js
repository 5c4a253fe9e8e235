/** Showing each event as it happens: the dice are thrown, and tiles fly to whoever got them. */

import { asMarkdown } from "../markdown.js";
import { msg } from "../messages.js";
import { sound } from "../sound.js";
import { flyFrom } from "../tiles.js";
import { resourceOf } from "./game.js";
import { CARDS, TITLES } from "./names.js";

/** @import { Frame, State } from "../protocol.js" */
/** @import { Dice } from "./dice.js" */
/** @import { Game, GameEvent } from "./sent.js" */
/** @import { IslandView } from "./island.js" */
/** @import { Players } from "./players.js" */
/** @import { Supply } from "./supply.js" */

/**
 * @typedef {object} Parts
 * @property {Frame} frame
 * @property {Dice} dice
 * @property {IslandView} island
 * @property {Players} players
 * @property {Supply} supply
 * @property {HTMLElement[]} arrived The tiles that have just come into the player's own hand.
 */

/** Slow enough to follow across the island. */
const FLIGHT_MS = 900;

/**
 * @param {GameEvent} event
 * @param {State} state
 * @param {Parts} parts
 */
export function announce(event, state, parts) {
  const { frame, dice, island, players, supply } = parts;
  const { table } = state;
  const { piles, own } = /** @type {Game} */ (state.game);
  const name = (/** @type {number} */ seat) =>
    seat === table.seat ? msg("You") : table.players[seat].name;

  /**
   * @param {number} seat
   * @param {string | undefined} letters
   * @param {(resource: number) => DOMRect} source
   */
  function deliver(seat, letters, source) {
    if (!letters) return;
    const isOwn = seat === table.seat && own !== null;
    for (const each of isOwn ? take(parts.arrived, letters) : players.showGain(seat, letters)) {
      flyFrom(each, source(resourceOf(piles, each.textContent ?? "")), FLIGHT_MS);
    }
  }
  const fromSupply = (/** @type {number} */ resource) => supply.boxOf(resource);
  const fromPlayer = (/** @type {number} */ seat) => () => players.boxOf(seat);

  switch (event.type) {
    case "Rolled":
      dice.roll(event.dice);
      if (event.dice[0] + event.dice[1] === 7) frame.banner(msg("Seven!"), msg("The robber moves"));
      return sound("click");
    case "Drew":
      return event.tiles.forEach((letters, seat) =>
        deliver(seat, letters, (resource) => island.producerBox(resource) ?? fromSupply(resource)),
      );
    case "Bought":
      if (event.item !== "card") {
        const { item, spot, seat: owner, word } = event;
        return island.showWord({ item, at: /** @type {number} */ (spot), owner, word });
      }
      if (event.seat === table.seat) {
        const card = own?.newestCard ? CARDS[own.newestCard] : msg("A card");
        return frame.banner(card, msg("is yours"));
      }
      return frame.banner(event.word, msg("a card for {name}", { name: name(event.seat) }));
    case "PlayedCard":
      frame.banner(CARDS[event.card], name(event.seat));
      return deliver(event.seat, event.gained, fromSupply);
    case "Robbed":
      if (typeof event.victim !== "number") return;
      deliver(event.seat, event.tile, fromPlayer(event.victim));
      if (event.victim !== table.seat) return;
      frame.banner(
        msg("Robbed!"),
        msg("{name} took {tile}", { name: name(event.seat), tile: event.tile ?? "" }),
      );
      return sound("refusal");
    case "Traded":
      if (event.partner === null) return deliver(event.seat, event.got, fromSupply);
      deliver(event.seat, event.got, fromPlayer(event.partner));
      return deliver(event.partner, event.gave, fromPlayer(event.seat));
    case "TitleMoved":
      frame.banner(
        TITLES[event.title].full,
        event.holder === null ? msg("Nobody") : name(event.holder),
      );
      return sound("alert");
  }
}

/**
 * What has become of the offers from or to the player, so that none vanishes unexplained.
 * @param {Game} before
 * @param {State} state
 * @param {GameEvent[]} events
 * @returns {string} Markdown. Blank if there is nothing to tell.
 */
export function newsOfOffers(before, { table, game }, events) {
  const { seat: reader, players } = table;
  if (reader === null || !game.own) return "";
  const name = (/** @type {number} */ seat) => asMarkdown(players[seat].name);
  const wasOfferedBy = (/** @type {number} */ seat) =>
    before.offers.some(({ by, to }) => by === seat && to.includes(reader));
  const news = events.flatMap((event) => {
    if (event.type === "Declined" && event.seat !== reader) {
      const { seat, maker } = event;
      if (maker === reader) return msg("{name} declined your offer.", { name: name(seat) });
      if (maker === seat && wasOfferedBy(seat)) {
        return msg("{name} withdrew their offer.", { name: name(seat) });
      }
    }
    if (event.type === "Traded" && event.partner !== null && event.partner !== reader) {
      const { seat, partner } = event;
      if (seat === reader) return msg("{name} accepted your offer.", { name: name(partner) });
      if (wasOfferedBy(seat)) {
        return msg("{name} took {maker}’s offer.", { name: name(partner), maker: name(seat) });
      }
    }
    return [];
  });
  const hasRivalsTurnEnded = game.turn !== before.turn && before.current !== reader;
  const wasInvolved = before.offers.some(({ by, to }) => by === reader || to.includes(reader));
  if (news.length === 0 && hasRivalsTurnEnded && wasInvolved) {
    return msg("The turn ended, and its offers with it.");
  }
  return news.join("\n");
}

/**
 * Remove from `tiles` one for each letter, and return those.
 * @param {HTMLElement[]} tiles
 * @param {string} letters
 */
function take(tiles, letters) {
  return [...letters].flatMap((letter) => {
    const at = tiles.findIndex((each) => each.textContent === letter);
    return at < 0 ? [] : tiles.splice(at, 1);
  });
}
