// A room as the client knows it: a snapshot, with each later event folded in.

import type { Progress } from "../../boards/base/game";
import type { AnyEvent, Maybe, Offer, Play, Scene, Snapshot } from "../../net/protocol";

export interface Room
  extends Omit<Snapshot, "t" | "moves" | "rounds" | keyof Progress<unknown>>,
    Progress<unknown> {
  /** Who has just declined what, or taken back their own offer. */
  declined: (Offer & { retracted: boolean }) | null;
  /** Who has just given time. */
  giver: number | null;
  /** This page was given the commitment before the secret was revealed. */
  witnessed: boolean;
}

const NO_OFFERS = { offers: [], declined: null, giver: null };

/** Keeps the commitment of `earlier`, since one that the server could replace would prove nothing. */
export function fromSnapshot({ t: _, moves, rounds, ...room }: Snapshot, earlier: Room | null): Room {
  const plays: Play[] = [...moves, ...(rounds ?? [])].sort((a, b) => a.seq - b.seq);
  return {
    ...room,
    options: room.options ?? {},
    plays,
    gone: room.gone ?? [],
    offers: room.offers ?? [],
    declined: null,
    giver: null,
    commitment: earlier?.commitment ?? room.commitment,
    witnessed: earlier?.witnessed || room.status === "playing",
  };
}

/** `me` is my player id: a watcher who joins or leaves changes seat with that event. */
export function withEvent(before: Room, event: AnyEvent, me: Maybe<string>): Room {
  const room = { ...before, seq: event.seq, step: event.step, at: event.at };
  switch (event.kind) {
    case "join":
    case "leave": {
      const sits = event.kind === "join";
      if (!sits && room.status !== "waiting") return { ...room, gone: [...room.gone, event.seat] };
      const players = room.players.with(event.seat, sits ? event.player : null);
      return { ...room, players, seat: event.player.id === me ? (sits ? event.seat : null) : room.seat };
    }
    case "invite": {
      const invited = room.players.map((_, seat) =>
        seat === event.seat ? event.player : (room.invited?.[seat] ?? null),
      );
      return { ...room, invited };
    }
    case "start":
      return {
        ...room,
        ...sceneOf(event),
        status: "playing",
        awaited: event.awaited ?? [],
        initial: event.view,
        commitment: event.commitment,
        witnessed: true,
      };
    case "clock":
      return {
        ...room,
        ...sceneOf(event),
        awaited: event.awaited ?? room.awaited ?? [],
        holidays: event.holidays ?? room.holidays ?? [],
        giver: event.giver ?? room.giver,
        berserk: (room.berserk ?? []).concat(event.berserk ?? []),
      };
    case "pause":
      return { ...room, ...sceneOf(event), ...NO_OFFERS, paused: true, resumable: event.resumable };
    case "resume":
      return { ...room, ...sceneOf(event), ...NO_OFFERS, paused: false, resumable: null };
    case "autoplay":
      return {
        ...room,
        autoplay: [...(room.autoplay ?? []).filter(({ seat }) => seat !== event.seat), event],
      };
    case "takeback": {
      const kept = room.plays.filter(({ kind }) => kind === "move").at(-event.undone)?.seq ?? 0;
      return { ...room, ...sceneOf(event), ...NO_OFFERS, plays: room.plays.filter(({ seq }) => seq < kept) };
    }
    case "offer":
      return { ...room, offers: [...room.offers, event], declined: null };
    case "decline": {
      const retracted = room.offers.some(({ seat, what }) => seat === event.seat && what === event.what);
      return {
        ...room,
        offers: room.offers.filter(({ what }) => what !== event.what),
        declined: { ...event, retracted },
      };
    }
    case "rematch":
      return { ...room, ...NO_OFFERS, next: event.next };
    case "move": {
      const offers = room.offers.filter(({ seat }) => seat === event.seat);
      const declined = event.seat === room.declined?.seat ? room.declined : null;
      const awaited = room.awaited?.filter((seat) => seat !== event.seat) ?? [];
      const giver = event.seat === room.giver ? room.giver : null;
      return { ...room, ...sceneOf(event), offers, declined, giver, awaited, plays: [...room.plays, event] };
    }
    case "round":
      return { ...room, ...sceneOf(event), ...NO_OFFERS, plays: [...room.plays, event] };
    case "roll":
    case "deal":
      return { ...room, ...sceneOf(event), plays: [...room.plays, event] };
    case "end":
      return {
        ...room,
        ...NO_OFFERS,
        status: "ended",
        paused: false,
        result: event.result,
        closed: event.closed ?? null,
        awaited: [],
        holidays: [],
        secret: event.secret,
        clocks: event.clocks,
        turn: null,
        deadline: null,
      };
    default:
      return room;
  }
}

function sceneOf({ turn, view, clocks, deadline, running }: Scene): Scene {
  return { turn, view, clocks, deadline, running };
}

export const isMyTurn = (room: Room) => room.seat != null && room.turn === room.seat && !room.paused;

export const hasLeft = ({ seat, gone }: Room) => seat != null && gone.includes(seat);

export const isPlaying = (room: Room) => room.seat != null && room.status === "playing" && !hasLeft(room);

/** The seats, apart from mine, whose players have yet to see that the game has begun. */
export const isAgainstPeople = (room: Room) =>
  room.players.some((player, seat) => seat !== room.seat && !player?.computer);

export const awaitedOthers = ({ awaited = [], seat }: Room) => awaited.filter((each) => each !== seat);

export const hasOffered = ({ offers, seat }: Room, what: Offer["what"]) =>
  offers.some((offer) => offer.what === what && offer.seat === seat);

export const hasMoved = ({ plays, skipped }: Room, seat: Maybe<number>) =>
  Boolean(skipped) || plays.some((play) => play.kind === "move" && play.seat === seat);

export const isOpening = (room: Room) => room.players.some((_, seat) => !hasMoved(room, seat));

export const canAbort = (room: Room) => (room.binding ? Boolean(room.awaited?.length) : isOpening(room));

/** What a clock is read from. A summary in a list has it too. */
export type Timing = Pick<Room, "clock" | "clocks" | "turn" | "running" | "deadline" | "holidays">;

/** The free time that the seat on turn still has before its clock moves. */
export function delayLeft({ clocks, turn, running, deadline }: Timing, now: number): number {
  return running && turn != null && deadline != null
    ? Math.max(0, deadline - now - (clocks?.[turn] ?? 0))
    : 0;
}

/** The clock of a per-move game also counts down a first move, which has a turn's time like any other. */
export const isTicking = ({ clock, turn, running, deadline }: Timing, seat: number) =>
  turn === seat && deadline != null && (running || Boolean(clock?.per_move));

/** A clock's reading at the server's time `now`. It stands still while a delay or a holiday lasts. */
export function timeLeft(room: Timing, seat: number, now: number): number {
  const stored = room.clocks?.[seat] ?? 0;
  const from = Math.max(now, room.holidays?.[seat] ?? 0);
  return Math.max(0, isTicking(room, seat) ? Math.min(stored, (room.deadline ?? 0) - from) : stored);
}
