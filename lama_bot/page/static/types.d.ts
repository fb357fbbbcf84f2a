// What the server sends. `lama_bot/screens/page/` builds these.

export interface Button {
  label: string;
  main?: boolean;
  /** A button has one of these three. One that cannot be used now has none, and says `why`. */
  tap?: string;
  show?: string;
  url?: string;
  why?: string;
  /** It takes a seat with other people, so the bot needs a way to call this person. */
  seats?: boolean;
}

export interface Person {
  name: string;
  bot: boolean;
  me?: boolean;
}

export type Tokens = [black: number, white: number];

export interface Seat extends Person {
  points: string;
  tokens: Tokens;
  cards: number;
  folded: boolean;
  held?: string;
  last?: string;
  away?: string;
}

export interface Stack extends Button {
  card: number;
  count: number;
}

/** A round in play, of a live table or a replay. */
export interface Position {
  seats: Seat[];
  me: number | null;
  onTurn?: number | null;
  discards?: number[];
  topLabel?: string;
  pile?: number;
  pileLabel?: string;
  status?: string;
  tip?: string;
  hand?: Stack[];
  draw?: Button;
  fold?: Button;
}

export interface Move {
  seat: number;
  move: string;
  card: number | null;
  text: string;
}

export interface SheetRow extends Person {
  cards: number[];
  note: string;
  gain: string;
  paid: Tokens;
  score: number;
  share: number;
}

export interface Sheet {
  round: number;
  title: string;
  rows: SheetRow[];
  note: string;
  status?: string;
}

export interface Result {
  title: string;
  rows: (Person & { seat: number; rank: number; won: boolean; points: string })[];
  notes: string[];
}

export interface Dialog {
  title: string;
  lines: string[];
  rows: { caption: string; buttons: (Button & { chosen: boolean })[] }[];
}

export interface Question extends Dialog {
  id: string;
  /** The tap that answers No. */
  no: string;
}

export interface DialogOptions {
  kind?: "menu" | "question" | "fold";
  /** Called if its reader closes it without a button. */
  onDismiss?: () => void;
}

interface Screen {
  /** The room's, if it shows one. */
  id?: string;
  /** What to ask for to see this screen again. */
  target: string;
  title?: string;
  buttons: Button[];
  /** What the room adds to Menu. */
  menu?: Button[];
  question?: Question;
  /** Another player's answer to the reader's own question. */
  reply?: { id: string; text: string };
}

export interface Table extends Screen, Position {
  type: "table";
  id: string;
  turn: number;
  round: number;
  moveCount: number;
  moves: Move[];
  clock?: { left: number; of: number } | null;
  foldQuestion?: string;
  sheet?: Sheet;
  result?: Result;
}

export interface Lobby extends Screen {
  type: "lobby";
  id: string;
  heading: string;
  seats: Person[];
  emptySeats: number;
  /** The Unix time for which it is fixed. */
  when: number | null;
  terms: string[];
  status: string;
}

export interface Games extends Screen {
  type: "games";
  heading: string;
  intro: string;
  sections: { title: string; rows: (Button & { detail: string })[] }[];
}

export interface Notice extends Screen {
  type: "notice";
  text: string;
}

/** A move of a replay. With no `text`, it is its round's score sheet. */
export interface Frame {
  round: number;
  title: string;
  text?: string;
  better?: string;
  chances?: [best: number, made: number];
  onTurn: number;
  discards: number[];
  pile: number;
  cards: number[];
  folded: boolean[];
  hand: number[];
  played: number | null;
}

export interface Replay extends Screen {
  type: "replay";
  me: number;
  isOwn: boolean;
  rounds: { seats: (Person & { points: string; tokens: Tokens })[]; sheet: Sheet | null }[];
  frames: Frame[];
  verdict: string;
}

export interface Words {
  type: "words";
  language: string;
  direction: string;
  words: Record<string, string>;
  cards: Record<number, string>;
  reactions: string[];
}

export interface Answer {
  type: "answer";
  id: string;
  text: string;
  refused: boolean;
  menu?: Dialog;
  /** The room that the tap has led to. */
  room?: string | null;
}

export interface Reaction {
  type: "reaction";
  seat: number | null;
  name: string;
  emoji: string;
}

export type AnyScreen = Table | Lobby | Games | Notice | Replay;
export type Message =
  | AnyScreen
  | Words
  | Answer
  | Reaction
  | { type: "closed"; text: string }
  | { type: "reload" | "pong" };

/** The part of Telegram's script that the page uses. */
export interface WebApp {
  initData: string;
  ready(): void;
  expand(): void;
  isVersionAtLeast(version: string): boolean;
  disableVerticalSwipes(): void;
  setHeaderColor(colour: string): void;
  setBackgroundColor(colour: string): void;
  requestWriteAccess(onAnswer: () => void): void;
  openTelegramLink(address: string): void;
  onEvent(name: string, listener: () => void): void;
  BackButton: { show(): void; hide(): void; onClick(listener: () => void): void };
  HapticFeedback: { impactOccurred(style: string): void; notificationOccurred(type: string): void };
}

declare global {
  interface Window {
    Telegram?: { WebApp?: WebApp };
  }
}
