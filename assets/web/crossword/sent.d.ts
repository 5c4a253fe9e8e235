// `python -m tools.socket_types` writes this file from bot.screens.crossword.live.

export interface Note {
  text: string;
  claim: string;
  tag: string;
  isOpen: boolean;
}

export interface Crossword {
  grid: Record<string, string>;
  handSize: number;
  bad: Array<number>;
  loose: Array<number>;
  outline: Array<number>;
  summary: string;
  notes: Array<Note>;
  out: "left" | "rotten" | null;
  won: boolean;
}

export interface Edit {
  laid: Record<string, string>;
  lifted: Record<string, string>;
}

export interface Hand {
  tiles: string;
  fresh: string;
  edits: Array<Edit>;
  canDump: boolean;
  canCall: boolean;
  hindrance: string | null;
}

export interface Game {
  boards: Array<Crossword>;
  hand: Hand | null;
  bunch: number | null;
  isLastStretch: boolean;
  isShared: boolean;
  peelName: string;
  dumpName: string;
  bananasName: string;
  underReview: number | null;
  goal: string;
  mayChallenge: Array<number>;
  mayExplain: Array<number>;
}

export interface Ghost {
  name: string;
  cells: Array<number>;
  status: string;
  hasFinished: boolean;
}
