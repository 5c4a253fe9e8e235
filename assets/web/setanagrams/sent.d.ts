// `python -m tools.socket_types` writes this file from bot.screens.setanagrams.live.

export interface Grid {
  number: number;
  rows: number;
  cells: Array<string | null>;
  fresh: Array<number>;
}

export interface Score {
  seat: number;
  points: number;
  words: Array<string>;
  status: "" | "left" | "passed" | "won";
}

export interface MissButton {
  label: string;
  control: string;
  argument: string;
}

export interface Miss {
  text: string;
  lockOutSeconds: number;
  remedy: MissButton | null;
}

export interface Caller {
  prompt: string;
  shortest: number;
  gains: Record<string, string>;
  passLabel: string;
  hasPassed: boolean;
  miss: Miss | null;
}

export interface Game {
  grid: Grid;
  bag: number | null;
  goal: string;
  scores: Array<Score>;
  rungs: number | null;
  caller: Caller | null;
  outlook: string;
  deadline: number | null;
  quietSeconds: number;
}

export interface Called {
  type: "Called";
  seat: number;
  word: string;
}

export interface Grew {
  type: "Grew";
  cause: "passes" | "time" | "no word" | "top rung" | "vote";
}

export interface Redealt {
  type: "Redealt";
  cause: "passes" | "time" | "no word" | "top rung" | "vote";
}

export interface Ended {
  type: "Ended";
  cause: "passes" | "time" | "no word" | "top rung" | "vote";
  winners: Array<number>;
}

export type GameEvent = Called | Grew | Redealt | Ended;
