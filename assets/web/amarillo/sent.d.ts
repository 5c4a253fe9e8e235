// `python -m tools.socket_types` writes this file from bot.screens.amarillo.live.

export interface Source {
  name: string;
  offers: Record<string, string>;
}

export interface Mat {
  lines: Array<string>;
  rows: Array<Array<string | null>>;
  compost: string;
  score: number;
  fullestRow: number;
  hasMinusOne: boolean;
  sum: string;
}

export interface Take {
  type: "Take";
  source: number;
  group: number;
  line?: number | null;
  compost?: string;
  anyway?: boolean;
}

export interface Adjustment {
  letter: string;
  label: string;
  compost: string;
}

export interface Preview {
  move: Take;
  mat: Mat;
  cost: number;
  isSpoiled: boolean;
  text: string;
  kept: Array<Adjustment>;
  composted: Array<Adjustment>;
  reorderings: Array<Adjustment>;
}

export interface Taking {
  decision: string;
  destinations: Array<string>;
  picked: Array<string>;
  previews: Record<string, Preview>;
}

export interface Place {
  type: "Place";
  letter: string;
  column: number;
}

export interface Placement {
  move: Place;
  points: number;
  text: string;
}

export interface Scoring {
  decision: string;
  line: number;
  placements: Array<Placement>;
}

export interface Game {
  round: number;
  scoredRound: number;
  goal: string;
  isLastRound: boolean;
  groups: Array<string>;
  compostSlots: Array<number>;
  sources: Array<Source>;
  harvestHasMinusOne: boolean;
  mats: Array<Mat>;
  movers: Array<number>;
  taking: Taking | null;
  scoring: Scoring | null;
}

export interface RoundBegan {
  type: "RoundBegan";
  number: number;
}

export interface Took {
  type: "Took";
  seat: number;
  source: number;
  tiles: string;
  line: number | null;
  composted: string;
}

export interface Placed {
  type: "Placed";
  seat: number;
  letter: string;
  row: number;
  column: number;
  points: number;
}

export type GameEvent = RoundBegan | Took | Placed;
