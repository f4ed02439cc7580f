// The events of a room's stream. All have `t: "event"`, and `kind` tells them apart.
// Written by `python -m scripts.frames` from protocol/events.py. Do not edit.

import type * as values from "./values";

export interface Event {
  t: "event";
  room: string;
  seq: number;
  step: number;
  at: number;
}

/** An event that also tells the state which it leaves. */
export interface StateEvent extends Event {
  /** Of the events that one action brings, only the last has it. */
  turn: number | null;
  view: values.View;
  clocks: number[] | null;
  deadline: number | null;
  running: boolean;
}

export interface JoinEvent extends Event {
  kind: "join";
  seat: number;
  player: values.Player;
}

/** The seat is kept for this player. */
export interface InviteEvent extends Event {
  kind: "invite";
  seat: number;
  player: values.Player;
}

export interface LeaveEvent extends Event {
  kind: "leave";
  seat: number;
  player: values.Player;
  /** Why a game that goes on was left. */
  reason: string | null;
}

export interface StartEvent extends StateEvent {
  kind: "start";
  commitment: string | null;
  /** The seats that have yet to see the game. Until they have, it has no deadline. */
  awaited?: number[];
}

export interface MoveEvent extends StateEvent {
  kind: "move";
  seat: number;
  action: string;
  text: string;
}

export interface RollEvent extends StateEvent {
  kind: "roll";
  /** Nil in an opening roll, where `dice` has each seat's die in turn. */
  seat: number | null;
  dice: number[];
}

export interface RoundEvent extends StateEvent {
  kind: "round";
  winners: number[];
  reason: string;
  points: number;
}

export interface DealEvent extends StateEvent {
  kind: "deal";
}

/** The clocks have changed. Without any of these fields, time has been given back after an outage. */
export interface ClockEvent extends StateEvent {
  kind: "clock";
  /** A seat has come, and these are still missing. */
  awaited?: number[];
  /** This seat has given time. */
  giver?: number;
  /** This seat has halved its own. */
  berserk?: number;
  /** A holiday has begun or been cut short. This is when each seat's ends. */
  holidays?: (number | null)[];
}

export interface PauseEvent extends StateEvent {
  kind: "pause";
  /** From this time on, `resume` no longer needs everybody. */
  resumable: number;
}

export interface ResumeEvent extends StateEvent {
  kind: "resume";
  seat: number;
}

export interface AutoplayEvent extends Event {
  kind: "autoplay";
  seat: number;
  moves: boolean;
  rolls: boolean;
}

export interface OfferEvent extends Event {
  kind: "offer";
  seat: number;
  what: values.What;
  /** With `concede`. */
  level?: number;
}

export interface DeclineEvent extends Event {
  kind: "decline";
  seat: number;
  what: values.What;
}

export interface TakebackEvent extends StateEvent {
  kind: "takeback";
  seat: number;
  /** How many of the last moves no longer stand. */
  undone: number;
}

export interface EndEvent extends Event {
  kind: "end";
  result: values.Result;
  secret: string | null;
  clocks: number[] | null;
  closed?: values.Closed;
}

export interface RematchEvent extends Event {
  kind: "rematch";
  next: string;
}

export type AnyEvent = JoinEvent | InviteEvent | LeaveEvent | StartEvent | MoveEvent | RollEvent | RoundEvent | DealEvent | ClockEvent | PauseEvent | ResumeEvent | AutoplayEvent | OfferEvent | DeclineEvent | TakebackEvent | EndEvent | RematchEvent;
