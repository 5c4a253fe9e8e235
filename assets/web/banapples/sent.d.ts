// `python -m tools.socket_types` writes this file from bot.screens.banapples.live.

export interface CanopyPile {
  seat: number;
  fruit: "apple" | "banana";
  owners: Array<number>;
}

export interface LockOut {
  card: [fruit: "apple" | "banana", number: number, twin: number];
  until: number;
}

export interface Score {
  canopy: number;
  seeds: number;
  bonus: number;
  points: number;
}

export interface Player {
  total: number;
  piles: Record<string, Array<[fruit: "apple" | "banana", number: number, twin: number]>>;
  canopy: Array<CanopyPile>;
  seedsLeft: number;
  drawLeft: number;
  flips: number;
  lockOut: LockOut | null;
  isStuck: boolean;
  isReady: boolean;
  score: Score | null;
}

export interface PlayCard {
  type: "PlayCard";
  round: number;
  card: [fruit: "apple" | "banana", number: number, twin: number];
}

export interface ToCanopy {
  type: "ToCanopy";
  round: number;
  card: [fruit: "apple" | "banana", number: number, twin: number];
}

export interface ToTree {
  type: "ToTree";
  round: number;
  card: [fruit: "apple" | "banana", number: number, twin: number];
  onto?: [fruit: "apple" | "banana", number: number, twin: number] | null;
}

export interface MoveTree {
  type: "MoveTree";
  round: number;
  card: [fruit: "apple" | "banana", number: number, twin: number];
  onto: [fruit: "apple" | "banana", number: number, twin: number];
}

export interface Flip {
  type: "Flip";
  seen?: number | null;
}

export interface SayStuck {
  type: "SayStuck";
}

export interface Controls {
  tries: Record<string, Record<string, PlayCard | ToCanopy | ToTree | MoveTree>>;
  lit: Array<"compost" | "seed" | "tree 1" | "tree 2" | "tree 3">;
  flip: Flip | null;
  sayStuck: SayStuck | null;
  lockOutSeconds: number;
  advice: string;
}

export interface Game {
  round: number;
  target: number;
  goal: string;
  players: Array<Player>;
  controls: Controls | null;
}

export interface Dealt {
  type: "Dealt";
  round: number;
}

export interface Played {
  type: "Played";
  seat: number;
  card: [fruit: "apple" | "banana", number: number, twin: number];
  canopy: number;
}

export interface ThirdTreeOpened {
  type: "ThirdTreeOpened";
}

export interface SaidStuck {
  type: "SaidStuck";
  seat: number;
}

export interface Shifted {
  type: "Shifted";
}

export interface RoundEnded {
  type: "RoundEnded";
  round: number;
  out: number | null;
}

export interface Won {
  type: "Won";
  seats: Array<number>;
  points: number;
}

export type GameEvent = Dealt | Played | ThirdTreeOpened | SaidStuck | Shifted | RoundEnded | Won;

export type Card = [fruit: "apple" | "banana", number: number, twin: number];

export type Fruit = "apple" | "banana";
