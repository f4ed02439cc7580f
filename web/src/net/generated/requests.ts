// Every request that a client can send. Its `t` is its name in lower case.
// Written by `python -m scripts.frames` from protocol/requests.py. Do not edit.

import type * as values from "./values";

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
}

export interface Login extends Request {
  t: "login";
  name: string;
  password: string;
  /** Refuse, rather than leave one of the guest's games behind. */
  warn?: boolean | null;
}

export interface Logout extends Request {
  t: "logout";
}

export interface Ping extends Request {
  t: "ping";
}

/** In seconds. */
export interface Clock {
  base: number;
  increment?: number | null;
  delay?: number | null;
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
  computer?: number | null;
  invite?: string[] | null;
  play?: boolean | null;
  link?: boolean | null;
  lapse?: boolean | null;
  rotate?: boolean | null;
}

export interface Mine extends Request {
  t: "mine";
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

export interface ForRoom extends Request {
  room: string;
}

export interface Join extends ForRoom {
  t: "join";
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
  computer: number;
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

export interface Chat extends ForRoom {
  t: "chat";
  text: string;
}

export type OfPlayers = Hello | Register | Login | Logout | Ping | Follow | Unfollow | Block | Unblock | Contacts;

export type OfTables = Seek | Take | Unseek | Create | Join | Refuse | Fill | Mine | Lobby | Unlobby;

export type OfRooms = Watch | Unwatch | Act | Legal | Resign | Abort | Offer | Retract | Accept | Decline | Claim | Chat;

export type AnyRequest = Hello | Register | Login | Logout | Ping | Follow | Unfollow | Block | Unblock | Contacts | Seek | Take | Unseek | Create | Join | Refuse | Fill | Mine | Lobby | Unlobby | Watch | Unwatch | Act | Legal | Resign | Abort | Offer | Retract | Accept | Decline | Claim | Chat;
