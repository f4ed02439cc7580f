// Every request that a client can send. Its `t` is its name in lower case, unless it names another.
// Written by `python -m scripts.frames` from protocol/requests.py. Do not edit.

import type * as club from "./club";
import type * as history from "./history";
import type * as levels from "./levels";
import type * as values from "./values";

export type Level = number | levels.LevelName;

/** Numbers, or the text in which somebody has typed them. */
export type PlacePoints = number[] | string;

export interface Request {
  /** Without it, only a failure is answered. */
  id?: number | null;
}

export interface Hello extends Request {
  t: "hello";
  token?: string | null;
  name?: string | null;
}

export interface Register extends Request {
  t: "register";
  name: string;
  password: string;
  bot?: boolean | null;
  /** An invitation code, or the link that has it. Only a server for members looks at it. */
  code?: string | null;
}

export interface Login extends Request {
  t: "login";
  name: string;
  password: string;
  /** Refuse, rather than leave one of the guest's games behind. */
  warn?: boolean | null;
  /** Replaces the password, and ends all other tokens. So a password that was handed out works once. */
  new?: string | null;
}

export interface Logout extends Request {
  t: "logout";
}

/** The account's other tokens stop working. */
export interface ChangePassword extends Request {
  t: "change_password";
  old: string;
  new: string;
}

/** For good. The connection is then as after `logout`. */
export interface CloseAccount extends Request {
  t: "close_account";
  password: string;
}

/** For a program, which then plays and reads as my account. */
export interface MakeToken extends Request {
  t: "make_token";
  /** 1 to 40 characters. */
  name: string;
}

export interface Tokens extends Request {
  t: "tokens";
}

export interface RevokeToken extends Request {
  t: "revoke_token";
  /** Its `id`. */
  token: string;
}

/** For good, and only before the account's first game. */
export interface BecomeBot extends Request {
  t: "become_bot";
}

export interface Ping extends Request {
  t: "ping";
}

export interface Visibility extends Request {
  t: "visibility";
  /** Nobody is looking, so this connection does not keep push messages from being sent. */
  hidden: boolean;
}

export interface PushKey extends Request {
  t: "pushkey";
}

export interface DeviceKeys {
  p256dh: string;
  auth: string;
}

export interface ForEndpoint extends Request {
  endpoint: string;
}

export interface Subscribe extends ForEndpoint {
  t: "subscribe";
  keys: DeviceKeys;
  /** The host name of the page. The push service is given it as the sender's contact. */
  site?: string | null;
}

export interface Unsubscribe extends ForEndpoint {
  t: "unsubscribe";
  keys?: DeviceKeys | null;
}

/** In seconds. */
export interface Clock {
  /** At most 10,800, or with `per_move` from 5 to 1,209,600. */
  base: number;
  increment?: number | null;
  delay?: number | null;
  per_move?: boolean | null;
  bases?: number[] | null;
}

export interface TableWish {
  game: string;
  variant?: string | null;
  options?: Record<string, boolean | number | string | null> | null;
  clock?: Clock | null;
  rated?: boolean | null;
}

export interface ForTable extends Request {
  variant?: string | null;
  options?: Record<string, boolean | number | string | null> | null;
  clock?: Clock | null;
  rated?: boolean | null;
}

/** For one table, given by `game` and the fields beside it, or for any one of `tables`. */
export interface Seek extends ForTable {
  t: "seek";
  game?: string | null;
  tables?: TableWish[] | null;
  /** The id of my last seek. If that has been paired, ended or replaced meanwhile, this one is refused. */
  replaces?: string | null;
}

export interface Take extends Request {
  t: "take";
  seek: string;
}

export interface Unseek extends Request {
  t: "unseek";
}

export interface Create extends ForTable {
  t: "create";
  game: string;
  seat?: number | null;
  position?: string | null;
  private?: boolean | null;
  computer?: number | levels.LevelName | null;
  invite?: string[] | null;
  play?: boolean | null;
  link?: boolean | null;
  lapse?: boolean | null;
  rotate?: boolean | null;
  /** Sit down at an equal open table if there is one, or stay at my own. */
  reuse?: boolean | null;
}

/** Replaces the games of which I am told when somebody wants to play. */
export interface Wish extends Request {
  t: "wish";
  games: string[];
}

export interface Mine extends Request {
  t: "mine";
  /** The answer's `rooms` then has only those of these that are my unfinished ones, in this order. */
  rooms?: string[] | null;
}

export interface Lobby extends Request {
  t: "lobby";
  game?: string | null;
}

export interface Unlobby extends Request {
  t: "unlobby";
}

export interface ForPlayer extends Request {
  player: string;
}

export interface Follow extends ForPlayer {
  t: "follow";
}

export interface Unfollow extends ForPlayer {
  t: "unfollow";
}

export interface Block extends ForPlayer {
  t: "block";
}

export interface Unblock extends ForPlayer {
  t: "unblock";
}

export interface Contacts extends Request {
  t: "contacts";
}

/** Every account, a page at a time. */
export interface Members extends Request {
  t: "members";
  /** The `next` of the page before. */
  offset?: number | null;
}

/** Stops my clocks in per-move and untimed games. Without `days` it only tells how things stand. */
export interface Holiday extends Request {
  t: "holiday";
  /** From now. 0 ends the holiday that is under way. */
  days?: number | null;
}

export interface ForRoom extends Request {
  room: string;
}

export interface Join extends ForRoom {
  t: "join";
}

/** Drops the room's news from `mine`. */
export interface Seen extends ForRoom {
  t: "seen";
}

export interface Refuse extends ForRoom {
  t: "refuse";
  why?: values.Why | null;
}

export interface Watch extends ForRoom {
  t: "watch";
  after?: number | null;
  at?: number | null;
  legal?: boolean | null;
  /** Nobody is looking, so a game that waits for this player goes on waiting. */
  hidden?: boolean | null;
  /** The most events in the `moves` and `rounds` of a snapshot that opens the stream. */
  last?: number | null;
}

export interface Unwatch extends ForRoom {
  t: "unwatch";
}

export interface Act extends ForRoom {
  t: "act";
  step: number;
  action: string;
}

export interface Legal extends ForRoom {
  t: "legal";
}

export interface Resign extends ForRoom {
  t: "resign";
}

export interface Abort extends ForRoom {
  t: "abort";
}

export interface Fill extends ForRoom {
  t: "fill";
  computer: Level;
}

export interface ForOffer extends ForRoom {
  what: values.What;
}

export interface Offer extends ForOffer {
  t: "offer";
  lapse?: boolean | null;
  /** With `concede`: how many times the cube this game is given up for. */
  level?: number | null;
}

export interface Retract extends ForOffer {
  t: "retract";
}

export interface Accept extends ForOffer {
  t: "accept";
}

export interface Decline extends ForOffer {
  t: "decline";
}

export interface Claim extends ForRoom {
  t: "claim";
}

export interface Resume extends ForRoom {
  t: "resume";
}

export interface GiveTime extends ForRoom {
  t: "give_time";
}

export interface Berserk extends ForRoom {
  t: "berserk";
}

export interface Autoplay extends ForRoom {
  t: "autoplay";
  moves?: boolean | null;
  rolls?: boolean | null;
}

export interface Chat extends ForRoom {
  t: "chat";
  text: string;
  /** From a player, to the spectators' chat. */
  aside?: boolean | null;
}

/** Asks for a finished game's review, and is safe to repeat. `GET /api/rooms/{id}/review` follows it. */
export interface Review extends ForRoom {
  t: "review";
}

/** Of a game's start or `position`, or of a finished `room`. A newer one ends this one's search. */
export interface Analyse extends Request {
  t: "analyse";
  game?: string | null;
  variant?: string | null;
  options?: Record<string, boolean | number | string | null> | null;
  position?: string | null;
  room?: string | null;
  /** The position is the one after that step. By default it is the last. */
  step?: number | null;
  /** Played from there, by any seat. Where dice are due, a roll is named, as in `3-1`. */
  moves?: string[] | null;
  /** 3 by default. With 0 no engine runs. */
  lines?: number | null;
  /** Search for about two seconds, and not for a tenth. */
  deep?: boolean | null;
  /** Tell what each of the moves did, from this index on. */
  since?: number | null;
}

/** On my turn, in a casual game whose other seats are all the computer's. */
export interface Hint extends ForRoom {
  t: "hint";
}

/** My next one in a `game`. Or else the one with the id `puzzle`, or the `daily` one. */
export interface Puzzle extends Request {
  t: "puzzle";
  game?: string | null;
  /** Without it, my own mistakes come from every variant, and other puzzles from the first. */
  variant?: string | null;
  /** Only from my own mistakes. */
  own?: boolean | null;
  puzzle?: string | null;
  daily?: boolean | null;
}

/** Only the first that solves or fails a puzzle moves my rating. */
export interface Solve extends Request {
  t: "solve";
  puzzle: string;
  /** All my actions in it so far, without the replies. */
  moves: string[];
  give_up?: boolean | null;
}

/** Those from a reviewed game. */
export interface Puzzles extends ForRoom {
  t: "puzzles";
}

/** Accounts only. The table needs two sides, and in an arena a clock in real time. */
export interface Organise extends ForTable {
  t: "organise";
  /** 1 to 60 characters. */
  name: string;
  system: values.System;
  game: string;
  /** Swiss: 1 to 30, and 5 by default. */
  rounds?: number | null;
  /** Arena: 20 to 43,200 seconds, and 3,600 by default. */
  duration?: number | null;
  /** Seconds between rounds: 0 to 604,800, and 30 by default. With nil, the organiser begins each round. */
  rest?: number | null;
  /** A time within a year. Without it, the organiser begins. */
  starts?: number | null;
  private?: boolean | null;
  /** Round robin: everybody meets twice. */
  double?: boolean | null;
  /** At wooden boards, in any system but an arena. Rated, it needs a moderator. */
  wooden?: boolean | null;
  /** Arena, like the next two. All three are on by default. */
  streaks?: boolean | null;
  berserk?: boolean | null;
  /** A draw in under 20 plies scores nothing. */
  short_draws?: boolean | null;
  /** The id of one that I have made. A moderator may name any. */
  season?: string | null;
  /** Plain text of up to 2,000 characters. */
  description?: string | null;
}

export interface ForTournament extends Request {
  tournament: string;
}

/** Also brings back an entrant who is absent. */
export interface Enter extends ForTournament {
  t: "enter";
  /** A pair is entered once each has named the other. Without it, I am listed as looking for a partner. */
  partner?: string | null;
  /** The organiser's, at wooden boards: enters somebody without an account. */
  name?: string | null;
  /** The same for a player of this server. Unless they have entered before, it needs a moderator. */
  player?: string | null;
  /** With `name` or `player`, this or `partner` makes the pair at once. */
  partner_name?: string | null;
  /** With `name` or `player`: the id of somebody entered by name, whose place and results they take. */
  instead?: string | null;
}

/** A game in play goes on. In an arena or a Swiss, this is also how to sit out for a while. */
export interface Withdraw extends ForTournament {
  t: "withdraw";
  /** Only declines this player's request to be my partner. */
  partner?: string | null;
  /** The organiser's, at wooden boards: withdraws this entrant. */
  player?: string | null;
}

/** An arena pairs only entrants who attend. A connection attends at most 8 tournaments. */
export interface Attend extends ForTournament {
  t: "attend";
}

export interface Unattend extends ForTournament {
  t: "unattend";
}

/** In its chat, which goes to all who attend. */
export interface Say extends ForTournament {
  t: "say";
  text: string;
}

/** The organiser replaces the `description` of `organise`. A moderator may also empty it. */
export interface Describe extends ForTournament {
  t: "describe";
  description: string;
}

/** Begins the tournament or its next round, without waiting for `starts` or the end of the rest. At wooden boards, a rest also follows the last round, and this then ends the tournament. */
export interface Begin extends ForTournament {
  t: "begin";
  /** The round that is meant. With it, a second click cannot begin the round after. */
  round?: number | null;
  /** Another number of rounds for a Swiss: at its start, or at wooden boards also between rounds. */
  rounds?: number | null;
}

/** Ends it with the standings as they are. Games in play are played out, and do not count. */
export interface Cancel extends ForTournament {
  t: "cancel";
}

export interface Expel extends ForTournament {
  t: "expel";
  player: string;
}

/** Sets the result of a board, whether or not its game is over. The room and the ratings stay. */
export interface Overrule extends ForTournament {
  t: "overrule";
  room: string;
  /** Seats of one side, or none for a draw. */
  winners: number[];
}

/** The organiser's: sets or corrects the result of a wooden board. */
export interface ScoreBoard extends ForTournament {
  t: "score";
  round: number;
  board: number;
  /** Seats of one side, or none for a draw. Nil takes back a result of the current round. */
  winners: number[] | null;
  /** The others did not play, or with no `winners` nobody did. */
  forfeit?: boolean | null;
  /** In a knockout, 2 or 3 for a replay. */
  game?: number | null;
  /** Refuse, rather than correct another result. */
  first?: boolean | null;
}

/** The organiser's, at wooden boards: whom a pasted list names. It enters nobody. */
export interface ReadNames extends ForTournament {
  t: "read_names";
  text: string;
}

/** Puts my tournament into my season, or with nil takes it out. A moderator may do so with any. */
export interface SetSeason extends ForTournament {
  t: "set_season";
  season: string | null;
}

/** The same tournament on the next such weekday that is to come. Asked twice, it gives the same one. */
export interface Again extends ForTournament {
  t: "again";
  /** Whose clocks keep its hour, such as `Europe/Kyiv`. A series keeps its first. */
  zone: string;
}

/** Its end makes the next as `again` does, and that is weekly in turn. */
export interface Weekly extends ForTournament {
  t: "weekly";
  /** Nil stops it. */
  zone: string | null;
}

/** Accounts only. */
export interface MakeSeason extends Request {
  t: "make_season";
  name: string;
  /** Of each place: 10, 8, 6, 5, 4, 3, 2, 1 by default. */
  points?: number[] | string | null;
  best?: number | null;
}

/** For its maker, or a moderator. */
export interface ForSeason extends Request {
  season: string;
}

/** What is left out stays. */
export interface EditSeason extends ForSeason {
  t: "edit_season";
  name?: string | null;
  points?: number[] | string | null;
  best?: number | null;
}

/** Its tournaments stay. */
export interface DeleteSeason extends ForSeason {
  t: "delete_season";
}

/** Counts two rows of its table as one person. Without `into`, it undoes that for the row. */
export interface MergeRows extends ForSeason {
  t: "merge_rows";
  player: string;
  into?: string | null;
}

/** About all my own finished games, or those that pass the filters of protocol/history.py. */
export interface Filtered extends Request {
  game?: string | null;
  opponent?: string | null;
  outcome?: history.Outcome | null;
  rated?: boolean | null;
  since?: number | null;
  until?: number | null;
  /** The games that I have imported, in place of those that I have played. */
  imported?: boolean;
}

export interface History extends Filtered {
  t: "history";
  limit?: number | null;
  cursor?: string | null;
}

export interface Results extends Filtered {
  t: "results";
}

/** Deletes a game that I have imported. */
export interface Forget extends ForRoom {
  t: "forget";
}

/** My score against the player, private games included. */
export interface Versus extends ForPlayer {
  t: "versus";
  game?: string | null;
}

/** It names a `room` or a `tournament`. Said again about the same player there, it adds to the first. */
export interface Report extends ForPlayer {
  t: "report";
  room?: string | null;
  tournament?: string | null;
  text?: string | null;
}

export interface Moderate extends ForPlayer {
  t: "moderate";
  what: club.Measure;
  undo?: boolean | null;
}

export interface Inspect extends ForPlayer {
  t: "inspect";
}

export interface Desk extends Request {
  t: "desk";
}

export interface DeskRecord extends Request {
  t: "desk_record";
  offset?: number | null;
}

export interface CloseReport extends Request {
  t: "close_report";
  report: string;
}

export interface MakeCode extends Request {
  t: "make_code";
  uses?: number | null;
  days?: number | null;
}

export interface RevokeCode extends Request {
  t: "revoke_code";
  code: string;
}

/** For somebody else, who takes it over by `login` with `new`. */
export interface MakeAccount extends Request {
  t: "make_account";
  name: string;
}

/** Pins plain text of up to 500 characters on the lobby, in place of the last. An empty one unpins it. */
export interface Announce extends Request {
  t: "announce";
  text: string;
}

export type AnyRequest = Hello | Register | Login | Logout | ChangePassword | CloseAccount | MakeToken | Tokens | RevokeToken | BecomeBot | Ping | Visibility | PushKey | Subscribe | Unsubscribe | Seek | Create | Organise | Take | Unseek | Wish | Mine | Lobby | Unlobby | Follow | Unfollow | Block | Unblock | Versus | Report | Moderate | Inspect | Contacts | Members | Holiday | Join | Seen | Refuse | Watch | Unwatch | Act | Legal | Resign | Abort | Fill | Offer | Retract | Accept | Decline | Claim | Resume | GiveTime | Berserk | Autoplay | Chat | Review | Hint | Puzzles | Forget | Analyse | Puzzle | Solve | Enter | Withdraw | Attend | Unattend | Say | Describe | Begin | Cancel | Expel | Overrule | ScoreBoard | ReadNames | SetSeason | Again | Weekly | MakeSeason | EditSeason | DeleteSeason | MergeRows | History | Results | Desk | DeskRecord | CloseReport | MakeCode | RevokeCode | MakeAccount | Announce;
