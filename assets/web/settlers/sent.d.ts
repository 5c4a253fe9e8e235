// `python -m tools.socket_types` writes this file from bot.screens.settlers.live.

export interface Hex {
  centre: [number, number];
  label: string;
  resource: 0 | 1 | 2 | 3 | 4 | null;
  number: number;
  pips: number;
}

export interface Harbour {
  edge: number;
  inland: number;
  resource: 0 | 1 | 2 | 3 | 4 | null;
}

export interface Island {
  hexes: Array<Hex>;
  corners: Array<[number, number]>;
  edges: Array<[number, number]>;
  harbours: Array<Harbour>;
}

export interface Piece {
  item: "road" | "settlement" | "city" | "card";
  at: number;
  owner: number;
  word: string;
}

export interface Pile {
  resource: 0 | 1 | 2 | 3 | 4;
  name: string;
  letters: string;
  count: number;
  isLow: boolean;
}

export interface Price {
  item: "road" | "settlement" | "city" | "card";
  name: string;
  price: string;
  cost: string;
}

export interface Settler {
  hand: string;
  points: number;
  sumOfPoints: string;
  cards: number;
  knights: number;
  roadLength: number;
  titles: Array<"Longest Road" | "Largest Army">;
}

export interface Offer {
  number: number;
  by: number;
  to: Array<number>;
  give: string;
  want: string;
  obstacle: string | null;
}

export interface EndTurn {
  type: "EndTurn";
  turn?: number | null;
}

export interface Roll {
  type: "Roll";
}

export interface Pave {
  type: "Pave";
  edge: number;
  word?: string;
}

export interface Settle {
  type: "Settle";
  corner: number;
  word?: string;
}

export interface Upgrade {
  type: "Upgrade";
  corner: number;
  word: string;
}

export interface BuyCard {
  type: "BuyCard";
  word: string;
}

export interface PlayCard {
  type: "PlayCard";
  card: "Knight" | "Victory Point" | "Road Building" | "Year of Plenty" | "Monopoly";
  piles?: Array<0 | 1 | 2 | 3 | 4>;
}

export interface Discard {
  type: "Discard";
  tiles: string;
}

export interface Rob {
  type: "Rob";
  hex: number;
  victim?: number | null;
}

export interface Exchange {
  type: "Exchange";
  tiles: string;
  pile: 0 | 1 | 2 | 3 | 4;
}

export interface MakeOffer {
  type: "MakeOffer";
  give: string;
  want: string;
  to?: number | null;
}

export interface AcceptOffer {
  type: "AcceptOffer";
  number: number;
}

export interface DeclineOffer {
  type: "DeclineOffer";
  number: number;
}

export interface Confirmation {
  label: string;
  move: Roll | Pave | Settle | Upgrade | BuyCard | PlayCard | Discard | Rob | Exchange | MakeOffer | AcceptOffer | DeclineOffer | EndTurn;
}

export interface Spot {
  at: number;
  label: string;
  detail: string;
  confirmations: Array<Confirmation>;
}

export interface Placement {
  kind: "corner" | "edge" | "hex";
  spots: Array<Spot>;
}

export interface Card {
  name: "Knight" | "Victory Point" | "Road Building" | "Year of Plenty" | "Monopoly";
  count: number;
  effect: string;
  piles: number;
  canPlay: boolean;
}

export interface Own {
  canRoll: boolean;
  endTurn: EndTurn | null;
  placement: Placement | null;
  owes: number;
  suggestedDiscard: string;
  cards: Array<Card>;
  newestCard: "Knight" | "Victory Point" | "Road Building" | "Year of Plenty" | "Monopoly" | null;
  partners: Array<number>;
  whyNoTrade: string | null;
  supplyRates: string | null;
  points: string;
  changes: string;
}

export interface Game {
  island: Island;
  description: string;
  pieces: Array<Piece>;
  robber: number;
  piles: Array<Pile>;
  deck: number;
  prices: Array<Price>;
  target: number;
  settlers: Array<Settler>;
  current: number | null;
  turn: number;
  isOpening: boolean;
  dice: [number, number] | null;
  offers: Array<Offer>;
  task: string;
  warning: string;
  own: Own | null;
}

export interface Appraisal {
  verdict: string;
  item: "road" | "settlement" | "city" | "card" | null;
  placement: Placement | null;
  move: BuyCard | Exchange | null;
}

export type Move = Roll | Pave | Settle | Upgrade | BuyCard | PlayCard | Discard | Rob | Exchange | MakeOffer | AcceptOffer | DeclineOffer | EndTurn;

export interface Rolled {
  type: "Rolled";
  seat: number;
  dice: [number, number];
}

export interface Drew {
  type: "Drew";
  tiles: Array<string>;
}

export interface Bought {
  type: "Bought";
  seat: number;
  item: "road" | "settlement" | "city" | "card";
  word: string;
  spot?: number | null;
}

export interface PlayedCard {
  type: "PlayedCard";
  seat: number;
  card: "Knight" | "Victory Point" | "Road Building" | "Year of Plenty" | "Monopoly";
  gained?: string;
}

export interface Discarded {
  type: "Discarded";
  seat: number;
  tiles: string;
}

export interface Robbed {
  type: "Robbed";
  seat: number;
  hex: number;
  victim?: number | null;
  tile?: string;
}

export interface Traded {
  type: "Traded";
  seat: number;
  partner: number | null;
  gave: string;
  got: string;
}

export interface Declined {
  type: "Declined";
  seat: number;
  maker: number;
}

export interface TitleMoved {
  type: "TitleMoved";
  title: "Longest Road" | "Largest Army";
  holder: number | null;
}

export type GameEvent = Rolled | Drew | Bought | PlayedCard | Discarded | Robbed | Traded | Declined | TitleMoved;

export type Resource = 0 | 1 | 2 | 3 | 4;
