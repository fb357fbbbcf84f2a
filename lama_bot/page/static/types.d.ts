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
  /** Where it leads takes this screen's place, so Back does not return here. */
  replaces?: boolean;
  chosen?: boolean;
  detail?: string;
  figure?: string;
  icon?: string;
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
  last?: LastMove | null;
  away?: string;
}

export interface LastMove {
  move: string;
  card: number | null;
  /** Their time ran out. */
  isLate: boolean;
  text: string;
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
  tipAt?: "hand" | "pile" | "top" | "fold" | null;
  hand?: Stack[];
  /** The card that the reader's last move drew. */
  drawn?: number | null;
  /** A replay has this in place of `hand`. */
  pastHand?: { cards: number[]; played: number | null };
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
  rows: (Person & { seat: number; rank: number; won: boolean; score: number })[];
  notes: string[];
}

export interface Pad {
  rows: (Person & { points: string[]; total: number })[];
  total: string;
  runningScore: string;
  movesTitle: string;
  moves: string[];
  sheets: (Sheet & { name: string })[];
  eveningTitle: string;
  evening: Button[];
}

export interface Dialog {
  title: string;
  lines: string[];
  rows: { caption: string; meaning: string; buttons: Button[] }[];
  closesItself: boolean;
  hasSoundSwitch: boolean;
}

export interface Question extends Dialog {
  id: string;
  /** The tap that answers No. */
  no: string;
}

export interface DialogOptions {
  kind?: "menu" | "question" | "fold" | "own" | "pad";
  /** Whether it gets a Close button. */
  closes?: boolean;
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
  /** The tap that asks for the score pad. */
  scores: string;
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
  intro?: string;
  sections: { title: string; rows: Button[] }[];
  tabs?: Button[];
  notes?: string[];
  isHome?: boolean;
  hasGames?: boolean;
  tiles?: Button[];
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
  /** Each part's title and text. */
  rules: [string, string][];
  reactions: string[];
  /** The tap that opens Settings. */
  settings: string;
}

export interface Answer {
  type: "answer";
  id: string;
  text: string;
  refused: boolean;
  menu?: Dialog;
  scores?: Pad;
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
  | { type: "reload" | "pong" | "other-turn" };

export type Insets = Partial<Record<"top" | "right" | "bottom" | "left", number>>;

declare global {
  interface Window {
    /** Telegram's apps give the first, and call the other two. */
    TelegramWebviewProxy?: { postEvent(name: string, json: string): void };
    Telegram: object;
    TelegramGameProxy: object;
    /** See `first/bridge.js`. */
    bridge: {
      isInAnApp: boolean;
      post(name: string, details?: object): void;
      on(name: string, listener: (details: any) => void): void;
    };
    /** See `first/trouble.js`. */
    trouble: {
      settings: { build: string; socket: string };
      hasStarted: boolean;
      hasEnded: boolean;
      onEnd(): void;
      language(): string;
      word(name: string): string;
      show(text: string): void;
      end(text: string): void;
      reload(): void;
    };
  }
}
