// What calls for me wherever I am: an invitation, a game that begins or goes on, an offer, my turn. It sounds, and sets the title.

import { Store } from "../../browser/store";
import type { OwnRoom } from "../../net/protocol";
import { serverTime } from "../../net/server-time";
import { lowTime } from "../../net/time-control";
import { strings } from "../../strings";
import { nameAt, nameOf } from "../../strings/names";
import { go, partsOf, path, roomPath, shownRoom } from "../../ui/router";
import { chime } from "../../ui/sounds";
import { titleAlert } from "../../ui/title";
import { givesWay, goesOn, isMyMove, isTimedGame, mine, type Own } from "./mine";
import { missed } from "./missed";
import { words } from "./words";

export interface Alert {
  kind: "begun" | "resumed" | "invited" | "offered" | "hurry" | "turn";
  room: OwnRoom;
}

const TUNES = {
  begun: "start",
  resumed: "start",
  invited: "invitation",
  offered: "offer",
  hurry: "turn",
  turn: "turn",
} as const;
/** When the notice `hurry` comes, this page's idea of the server's time may be behind by this much. */
const HURRY_SLACK_MS = 1000;

/** The latest offer that I have yet to answer. */
const offerToMe = ({ offers = [], seat }: OwnRoom) =>
  offers.findLast(({ what }) => !offers.some((each) => each.what === what && each.seat === seat));

export const alertId = ({ kind, room }: Alert) => `${kind} ${room.room}`;

export function headline({ kind, room }: Alert): string {
  if (kind === "invited") return words.invitation.from(nameOf(room.by));
  const offer = offerToMe(room);
  if (kind === "offered") return offer ? words.offers[offer.what](nameAt(room, offer.seat)) : "";
  return {
    begun: words.begun,
    resumed: words.resumed,
    hurry: words.hurry,
    turn: strings.game.yourTurn,
  }[kind];
}

/** The most pressing first, and at most one for each room. */
class Alerts extends Store<Alert[]> {
  /** The game against the computer from which I was last taken to another. */
  interrupted: string | null = null;
  private last: Own | null = null;
  /** Games that have begun or been resumed while this page was open, and that it has not shown yet. */
  private readonly unseen = new Map<string, "begun" | "resumed">();
  /** When each room was last on screen. An answer from before then is behind what I saw there. */
  private readonly left = new Map<string, number>();
  private shown = shownRoom();
  private sounded = new Set<string>();

  start(): void {
    mine.subscribe((own) => this.read(own));
    missed.subscribe(() => this.update());
    path.subscribe(() => {
      if (this.shown) this.left.set(this.shown, performance.now());
      this.shown = shownRoom();
      this.update();
      // Only now, or the answer would count as one from before I left.
      mine.refreshSoon([]);
    });
    document.addEventListener("visibilitychange", () => this.update());
  }

  /** The page shows a timed game of mine, or is on a projector. Nothing may cover it. */
  get busy(): boolean {
    const room = this.shownGame();
    return partsOf(path.value)[2] === "projector" || (room != null && isTimedGame(room));
  }

  /** Takes me to a game that has begun, unless I am busy with more than the computer. */
  enter(room: string): void {
    const from = this.shownGame();
    if (from && from.room !== room && givesWay(from)) this.interrupted = from.room;
    else if (this.busy) return;
    go(roomPath(room));
  }

  private shownGame(): OwnRoom | undefined {
    return mine.value?.rooms.find(({ room }) => room === this.shown);
  }

  private read(own: Own | null): void {
    const before = this.last;
    this.last = own;
    const running = ({ rooms }: Own) => rooms.filter(goesOn);
    const begun =
      own && before
        ? running(own).filter(({ room }) => !running(before).some((was) => was.room === room))
        : [];
    // A rematch can be shown and left again before any answer has listed it.
    const seenFirst = (room: string) =>
      this.left.has(room) && !before?.rooms.some((was) => was.room === room);
    const news = begun.filter(({ room }) => !this.justLeft(room) && !seenFirst(room));
    for (const { room } of news)
      this.unseen.set(
        room,
        before?.rooms.some((was) => was.room === room && was.paused) ? "resumed" : "begun",
      );

    const timed = news.find(isTimedGame);
    // A game against people may be on another device. One against the computer has more likely been left.
    const another = own?.rooms.some((each) => each !== timed && isTimedGame(each) && !givesWay(each));
    if (timed && !another && !(this.busy && givesWay(timed))) this.enter(timed.room);
    this.update(before != null);

    for (const room of this.left.keys()) if (!this.justLeft(room)) this.left.delete(room);
  }

  private justLeft(room: string): boolean {
    return (this.left.get(room) ?? -1) > (this.last?.asked ?? 0);
  }

  private isRunningOut({ clock, seat, deadline }: OwnRoom): boolean {
    const left = (deadline ?? Number.POSITIVE_INFINITY) - serverTime.now();
    // An untimed turn has a deadline only in its last days.
    return clock ? Boolean(clock.per_move) && left < lowTime(clock, seat) + HURRY_SLACK_MS : deadline != null;
  }

  private update(audible = false): void {
    if (this.shown && !document.hidden) this.unseen.delete(this.shown);
    const { rooms = [], invitations = [] } = this.last ?? {};
    const games = rooms.filter(goesOn);
    const isNew = ({ room, seat, awaited }: OwnRoom) =>
      this.unseen.has(room) || awaited?.includes(seat ?? -1);
    const turns = games.filter((each) => !isNew(each) && isMyMove(each));
    const calls: Alert[] = [
      ...games
        .filter((each) => isNew(each) && (isTimedGame(each) || !offerToMe(each)))
        .map((room) => ({ kind: this.unseen.get(room.room) ?? "begun", room })),
      // The oldest comes first, so that a new invitation never takes the place of one that is being read.
      ...invitations.toSorted((a, b) => a.at - b.at).map((room) => ({ kind: "invited" as const, room })),
      ...turns.filter((each) => this.isRunningOut(each)).map((room) => ({ kind: "hurry" as const, room })),
      ...rooms.filter(offerToMe).map((room) => ({ kind: "offered" as const, room })),
      ...turns.map((room) => ({ kind: "turn" as const, room })),
    ];
    const all = calls.filter((alert) => calls.find(({ room }) => room === alert.room) === alert);
    // A room on screen speaks for itself, but for the title of a tab that nobody looks at.
    const elsewhere = all.filter(({ room }) => room.room !== this.shown && !this.justLeft(room.room));
    const due = all.filter(
      (alert) =>
        elsewhere.includes(alert) ||
        (alert.room.room === this.shown && document.hidden && alert.kind !== "turn"),
    );

    const fresh = elsewhere.find(
      (alert) => !this.sounded.has(alertId(alert)) && !this.left.has(alert.room.room),
    );
    if (audible && fresh) chime(TUNES[fresh.kind]);
    this.sounded = new Set(all.map(alertId));

    const [first] = due;
    const atMyBoard = games.some(({ room }) => room === this.shown);
    const text = first && (!atMyBoard || (document.hidden && first.kind !== "turn")) ? headline(first) : null;
    titleAlert.set({ count: due.length + missed.value.length, text });
    this.set(due);
  }
}

export const alerts = new Alerts([]);
