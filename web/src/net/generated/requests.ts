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
}

export interface Login extends Request {
  t: "login";
  name: string;
  password: string;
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

export interface ForTable extends Request {
  game: string;
  variant?: string | null;
  options?: Record<string, boolean | number | string | null> | null;
  clock?: Clock | null;
  rated?: boolean | null;
}

export interface Seek extends ForTable {
  t: "seek";
}

export interface Unseek extends Request {
  t: "unseek";
}

export interface Create extends ForTable {
  t: "create";
  seat?: number | null;
  position?: string | null;
  private?: boolean | null;
  computer?: number | null;
}

export interface Lobby extends Request {
  t: "lobby";
  game?: string | null;
}

export interface Unlobby extends Request {
  t: "unlobby";
}

export interface ForRoom extends Request {
  room: string;
}

export interface Join extends ForRoom {
  t: "join";
}

export interface Watch extends ForRoom {
  t: "watch";
  after?: number | null;
  at?: number | null;
  legal?: boolean | null;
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

export type OfPlayers = Hello | Register | Login | Logout | Ping;

export type OfTables = Seek | Unseek | Create | Join | Fill | Lobby | Unlobby;

export type OfRooms = Watch | Unwatch | Act | Legal | Resign | Abort | Offer | Accept | Decline | Claim | Chat;

export type AnyRequest = Hello | Register | Login | Logout | Ping | Seek | Unseek | Create | Join | Fill | Lobby | Unlobby | Watch | Unwatch | Act | Legal | Resign | Abort | Offer | Accept | Decline | Claim | Chat;
