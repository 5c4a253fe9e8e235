// `python -m tools.socket_types` writes this file from bot.web.protocol.

export interface Hello {
  type: "Hello";
  key: string;
  unanswered?: Array<number>;
}

export interface Play {
  type: "Play";
  id: number;
  move: any;
}

export interface Press {
  type: "Press";
  id: number;
  control: string;
  fields?: Record<string, string>;
}

export interface Point {
  type: "Point";
  cells: Array<number>;
}

export interface Ping {
  type: "Ping";
}

export type FromPage = Hello | Play | Press | Point | Ping;

export interface Welcome {
  type: "Welcome";
  key: string;
  applied: Array<number>;
  unix_time: number;
}

export interface TextBlock {
  type: "text";
  text: string;
}

export interface Button {
  label: string;
  control: string;
  style: "plain" | "primary" | "success" | "danger";
  enabled: boolean;
  detail: string | null;
}

export interface ButtonsBlock {
  type: "buttons";
  buttons: Array<Button>;
}

export interface MenuBlock {
  type: "menu";
  menu: string;
  options: Array<Button>;
}

export interface PictureBlock {
  type: "picture";
  picture: string;
  alt: string;
}

export interface Field {
  name: string;
  label: string;
  example: string;
  required: boolean;
  longest: number;
  value: string;
  hint: string;
}

export interface Form {
  title: string;
  control: string;
  text: string;
  fields: Array<Field>;
}

export interface Answer {
  id: number;
  refused?: boolean;
  note?: Array<TextBlock | ButtonsBlock | MenuBlock | PictureBlock>;
  dialog?: Array<TextBlock | ButtonsBlock | MenuBlock | PictureBlock>;
  form?: Form | null;
  data?: any;
}

export interface Update {
  type: "Update";
  parts: Record<string, any>;
  answer?: Answer | null;
}

export interface Rearranged {
  type: "Rearranged";
  version: number;
  seat: number;
  board: any;
}

export interface Pointed {
  type: "Pointed";
  seat: number;
  cells: Array<number>;
}

export interface Pong {
  type: "Pong";
}

export interface Goodbye {
  type: "Goodbye";
  reason: string;
  advice?: string;
}

export type ToPage = Welcome | Update | Rearranged | Pointed | Pong | Goodbye;

export type Block = TextBlock | ButtonsBlock | MenuBlock | PictureBlock;

export interface Player {
  name: string;
  computer: boolean;
  live: boolean;
  left: boolean;
}

export interface Table {
  id: string;
  title: string;
  phase: "lobby" | "playing" | "finished" | "ended" | "called off" | "expired" | "deserted";
  paused: boolean;
  seat: number | null;
  players: Array<Player>;
  board: string | null;
  spellings: Record<string, string>;
  clockOffset: number;
  locale: string;
}

export interface TableEvent {
  number: number;
  event: any;
  text: string | null;
}

export interface State {
  table: Table;
  version: number;
  game: any;
  ghosts: Array<any>;
  tools: Array<TextBlock | ButtonsBlock | MenuBlock | PictureBlock>;
  notices: Array<TextBlock | ButtonsBlock | MenuBlock | PictureBlock>;
  question: Array<TextBlock | ButtonsBlock | MenuBlock | PictureBlock>;
  menu: Array<Button>;
  events: Array<TableEvent>;
}
