// The one answer that a request gets: an `ok` of its own shape, or an `error`.
// Written by `python -m scripts.frames` from protocol/answers.py. Do not edit.

import type * as analysis from "./analysis";
import type * as club from "./club";
import type * as frames from "./frames";
import type * as history from "./history";
import type * as news from "./news";
import type * as values from "./values";

export type Code = "bad_request" | "unauthorized" | "forbidden" | "not_found" | "conflict" | "illegal" | "stale" | "rate_limited" | "unavailable";

/** Why something was refused. It is also the body of an HTTP error. */
export interface Problem {
  code: Code;
  /** In English. To translate it, go by `key` and fill in `details`. */
  message: string;
  key: string;
  details: Record<string, number | string>;
  /** Milliseconds, with `rate_limited`. */
  retry_after?: number;
}

export interface Error extends Problem {
  t: "error";
  id?: number | null;
  /** Set when it answers no request, and ends this room's stream. */
  room?: string;
}

export interface Ok {
  t: "ok";
  /** That of the request. */
  id: number;
  /** The request's fields that the server does not know, such as `clock.incremnt`. */
  ignored?: string[];
}

export interface Welcome extends Ok {
  player: values.Player;
  token: string;
  /** The player's unfinished rooms, newest first. */
  rooms: string[];
  time: number;
  protocol: number;
  moderator?: boolean;
}

export interface MadeToken extends Ok {
  /** It is given only this once. */
  token: string;
}

export interface ProgramToken {
  id: string;
  name: string;
  made: number;
  /** When it last opened a connection or came with an HTTP request, to the minute. */
  used: number | null;
}

export interface TokenList extends Ok {
  /** Newest first. */
  tokens: ProgramToken[];
}

export interface Pong extends Ok {
  time: number;
}

export interface ServerKey extends Ok {
  /** A browser's `applicationServerKey`, in base64url. Nil if the server sends no push messages. */
  key: string | null;
}

export interface Sought extends Ok {
  /** Its id. */
  seek: string;
}

export interface Unsought extends Ok {
  /** Set if the last seek had been paired. */
  room: string | null;
}

export interface Created extends Ok {
  room: string;
  /** Nil for a host who does not play. */
  seat: number | null;
}

export interface Seated extends Ok {
  /** Nil for a spectator. */
  seat: number | null;
}

export interface Actions extends Ok {
  step: number;
  actions: string[];
}

export interface Analysed extends Ok {
  /** As the seat on turn sees it. */
  view: values.View;
  turn: number | null;
  /** Where only dice are due, the rolls. Empty at the end of a hand, or of one game of a match. */
  actions: string[];
  result?: values.Result;
  /** The best first. */
  lines: analysis.BestLine[];
  variant: string;
  options: Record<string, values.OptionValue>;
  /** As `create` takes it, with that variant and those options. Nil if no game can start from it. */
  position: string | null;
  /** With `since`. */
  played?: analysis.FreeMove[];
}

export interface Hinted extends Ok {
  step: number;
  action: string;
  text: string;
}

export interface Own extends Ok {
  /** My unfinished games and tables, newest first. */
  rooms: frames.OwnRoom[];
  invitations: frames.OwnRoom[];
  seek: frames.StandingSeek | null;
  /** Unfinished ones that I organise, have entered, or am asked into as a partner. */
  tournaments: frames.ListedTournament[];
  /** What I have yet to mark as `seen`, newest first. */
  news: news.News[];
  /** The games of which I am told when somebody wants to play. */
  wish: string[];
}

export interface Organised extends Ok {
  tournament: string;
}

export interface MadeSeason extends Ok {
  season: string;
}

export interface Entered extends Ok {
  /** False while a pair is not agreed yet. */
  entered: boolean;
}

export interface Scored extends Ok {
  /** False if the board had that result already. */
  changed: boolean;
}

export interface ListedEntrant {
  /** One, or a pair. For a moderator, a member's name gives their account. Any other is `by_name`. */
  players: values.Player[];
  /** Why they cannot be entered. */
  problem: Problem | null;
}

export interface NamesRead extends Ok {
  entrants: ListedEntrant[];
}

export interface Posed extends Ok {
  /** Its id. */
  puzzle: string;
  game: string;
  variant: string;
  options: Record<string, values.OptionValue>;
  /** As `create` and `analyse` take it, with that variant and those options. */
  position: string;
  view: values.View;
  turn: number;
  actions: string[];
  /** The opponent's action that led here. Nil in backgammon. */
  last: string | null;
  /** It is from my own mistake, from another that was made on this server, or from the computer's games. */
  source: "own" | "game" | "stock";
  /** I have solved or failed it before. */
  tried: boolean;
  /** Mine, in this game's puzzles. */
  rating: number;
  provisional: boolean;
}

export interface Solved extends Ok {
  right: boolean;
  /** It is solved. */
  done: boolean;
  /** After the reply, or before a wrong action. */
  view: values.View;
  actions: string[];
  /** All that has led from the puzzle's position to `view`. */
  plays: analysis.FreePlay[];
  /** The opponent's action, if the puzzle goes on. */
  reply?: string;
  /** The solver's actions and the replies, in turn. This and the rest come once it is solved or failed. */
  solution?: string[];
  solution_plays?: analysis.FreePlay[];
  /** Mine now, after a `change`. */
  rating?: number;
  change?: number;
  /** The game that it came from, with its `players` and the `step` of the mistake. */
  room?: string;
  step?: number;
  players?: values.Player[];
}

export interface RoomPuzzles extends Ok {
  /** Their ids, in the order of the game. A private game has none but for its players. */
  puzzles: string[];
  /** They are still being made. */
  pending: boolean;
}

export interface ContactLists extends Ok {
  following: frames.Person[];
  blocked: values.Player[];
}

export interface MemberPage extends Ok {
  /** Up to 200, in the order of their names' code points. Only a moderator is shown the banned. */
  members: club.Member[];
  /** Nil on the last page. */
  next: number | null;
}

export interface OwnHoliday extends Ok {
  /** Nil unless I am on holiday. */
  until: number | null;
  /** How many more days I can take now. */
  left: number;
}

export interface PastRooms extends Ok {
  /** Newest first. */
  rooms: history.PastRoom[];
  /** Nil on the last page. */
  cursor: string | null;
}

export interface OwnResults extends Ok {
  results: history.Tally[];
}

export interface OwnScore extends Ok {
  won: number;
  lost: number;
  drawn: number;
}

export interface Inspected extends Ok {
  file: club.PlayerFile;
  /** The invitation by which they joined. */
  code: string | null;
}

export interface Moderated extends Inspected {
  /** The new one, after `reset_password`. */
  password?: string;
}

export interface DeskView extends Ok {
  /** The oldest 20. */
  reports: club.OpenReport[];
  /** How many reports are open. */
  waiting: number;
  /** Those that can still be used, newest first. */
  codes: club.InvitationCode[];
  /** The newest 50 of the others by which somebody joined. */
  spent: club.InvitationCode[];
  /** The 200 who were muted or banned last. */
  marked: club.PlayerFile[];
  moderators: values.Player[];
}

export interface RecordPage extends Ok {
  /** Up to 50, newest first. */
  entries: club.RecordEntry[];
  more: boolean;
}

export interface MadeCode extends Ok {
  code: club.InvitationCode;
}

export interface MadeAccount extends Ok {
  player: values.Player;
  password: string;
}

/** The `ok` of each request, by its `t`. Every other request gets a plain Ok. */
export interface Answers {
  hello: Welcome;
  register: Welcome;
  login: Welcome;
  make_token: MadeToken;
  tokens: TokenList;
  ping: Pong;
  pushkey: ServerKey;
  contacts: ContactLists;
  members: MemberPage;
  holiday: OwnHoliday;
  mine: Own;
  seek: Sought;
  unseek: Unsought;
  create: Created;
  join: Seated;
  watch: Seated;
  legal: Actions;
  analyse: Analysed;
  hint: Hinted;
  puzzle: Posed;
  solve: Solved;
  puzzles: RoomPuzzles;
  history: PastRooms;
  results: OwnResults;
  versus: OwnScore;
  organise: Organised;
  again: Organised;
  make_season: MadeSeason;
  enter: Entered;
  score: Scored;
  read_names: NamesRead;
  inspect: Inspected;
  moderate: Moderated;
  desk: DeskView;
  desk_record: RecordPage;
  make_code: MadeCode;
  make_account: MadeAccount;
}
