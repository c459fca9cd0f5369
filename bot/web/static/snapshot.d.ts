// What the server sends. bot/views/table/ makes it, with every word already translated.

export interface Snapshot {
  screen: "home" | "name" | "lobby" | "hand" | "result" | "over" | "wait";
  cue?: string;
  title?: string;
  note?: string;
  notes?: string[]; // for a hand; how to tap, and then its rule
  remark?: Remark;
  actions?: Action[];
  games?: Action[];
  variants?: Action[];
  hand?: Hand;
  hints?: string;
  done?: { mark: string; text: string; way?: string };
  me?: {
    name: string;
    side?: number;
    place?: string;
    points?: string;
    gained?: string;
    ahead?: string;
  };
  players?: Player[];
  result?: Result;
  board?: Row[];
  teams?: Row[];
  room?: Room;
  lobby?: Snapshot; // which the host may turn to, after a match
}

export interface Remark {
  text: string;
  mark: string;
  at: number;
}

export interface Action {
  do: string;
  label: string;
  icon: string;
  text?: string;
  note?: string;
  kind?: "main" | "grave";
}

export interface Card {
  value: number;
  suit?: string; // none for a tile
  rank?: string;
}

export interface Hand {
  cards: Card[];
  target: number;
  spare: boolean; // whether cards may go unused
  facts: string;
  spoken: string;
  ends?: number;
  limit?: number;
}

export interface Player {
  name: string;
  id?: string;
  side?: number;
  mark?: string;
}

export interface Result {
  cards: Card[];
  target: number;
  ways: { way: string; who: string; found: boolean }[];
  lines: string[];
}

export interface Row {
  place: number;
  name: string;
  points: string;
  gained?: string;
  side?: number;
  me?: boolean;
}

export interface Room {
  code: string;
  url: string;
  qr: string;
  locked: boolean;
  count: string;
  form?: { name: string; label: string; chosen: string; choices: [string, string][] }[];
  results?: string;
}

export interface Message {
  version?: string;
  language?: string;
  languages?: [string, string][];
  words?: Record<string, string>;
  welcome?: { secret: string; room: number | null };
  refused?: { text: string; again: number | null; mistyped: boolean };
  snapshot?: Snapshot;
  now?: number;
  stored?: number;
}

export interface Move {
  do: string;
  cue?: string;
  text?: string;
  options?: Record<string, string>;
}
