/**
 * The game as bot/screens/settlers/live.py sends it, and as it will be once moves have landed.
 *
 * @typedef {[number, number]} Place In halves of a hex's width, and halves of its side.
 * @typedef {{centre: Place, label: string, resource: number | null, number: number, pips: number}} Hex
 * @typedef {{edge: number, inland: number, resource: number | null, rate: string}} Harbour
 * @typedef {{hexes: Hex[], corners: Place[], edges: [number, number][], harbours: Harbour[]}} Island
 * @typedef {{item: string, at: number, owner: number, word: string}} Piece
 * @typedef {{name: string, letters: string, count: number, isLow: boolean}} Pile
 * @typedef {{name: string, count: number, effect: string, piles: number, canPlay: boolean}} Card
 *
 * @typedef {{label: string, move: Tagged}} Confirmation
 * @typedef {{at: number, label: string, detail: string, confirmations: Confirmation[]}} Spot
 * @typedef {{kind: "corner" | "edge" | "hex", spots: Spot[]}} Placement
 *
 * @typedef {object} Appraisal What a word would buy, or the supply would give.
 * @property {string} verdict
 * @property {string | null} item
 * @property {Placement | null} placement
 * @property {Tagged | null} move
 *
 * @typedef {object} Settler
 * @property {string} hand
 * @property {number} points
 * @property {string} sumOfPoints
 * @property {number} cards
 * @property {number} knights
 * @property {number} roadLength
 * @property {boolean} longestRoad
 * @property {boolean} largestArmy
 *
 * @typedef {object} Offer
 * @property {number} number
 * @property {number} by
 * @property {number[]} to
 * @property {string} give
 * @property {string} want
 * @property {string | null} obstacle
 *
 * @typedef {object} Own
 * @property {boolean} canRoll
 * @property {Tagged | null} endTurn
 * @property {Placement | null} placement
 * @property {number} owes
 * @property {string} suggestedDiscard
 * @property {Card[]} cards
 * @property {string | null} newestCard
 * @property {number[]} partners
 * @property {string | null} whyNoTrade
 * @property {string | null} supplyRates
 * @property {string} points
 * @property {string} changes
 *
 * @typedef {object} Game
 * @property {Island} island
 * @property {string} description
 * @property {Piece[]} pieces
 * @property {number} robber
 * @property {Pile[]} piles By resource.
 * @property {number} deck
 * @property {{item: string, price: string}[]} prices
 * @property {number} target
 * @property {Settler[]} settlers By seat.
 * @property {number | null} current
 * @property {number} turn
 * @property {boolean} isOpening
 * @property {[number, number] | null} dice
 * @property {Offer[]} offers
 * @property {string} task
 * @property {string} warning
 * @property {Own | null} own Null for a spectator, and once the game is over.
 */

import { without } from "../tiles.js";

/** @import { Tagged } from "../protocol.js" */

/** @type {Record<string, string>} */
const ITEM_PLACED = { Pave: "road", Settle: "settlement", Upgrade: "city" };

/**
 * The pieces and the robber after a seat's moves.
 * @param {Game} game
 * @param {number} owner
 * @param {Tagged[]} moves
 */
export function expectedIsland({ pieces, robber }, owner, moves) {
  for (const move of moves) {
    const item = ITEM_PLACED[move.type];
    if (move.type === "Rob") robber = move.hex;
    if (!item) continue;
    const placed = { item, at: move.edge ?? move.corner, owner, word: move.word ?? "" };
    const isReplaced = (/** @type {Piece} */ each) =>
      each.at === placed.at && (each.item === "road") === (item === "road");
    pieces = [...pieces.filter((each) => !isReplaced(each)), placed];
  }
  return { pieces, robber };
}

/**
 * A hand, less the tiles that its moves spend.
 * @param {string} hand
 * @param {Tagged[]} moves
 */
export function expectedHand(hand, moves) {
  const spent = moves.map((move) => move.word ?? move.tiles ?? "").join("");
  return without([...hand], spent) ?? [...hand];
}

/**
 * @param {Pile[]} piles
 * @param {string} letter
 */
export function resourceOf(piles, letter) {
  return piles.findIndex((pile) => pile.letters.includes(letter));
}
