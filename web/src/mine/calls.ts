// What calls for me wherever I am: an invitation, a game that has begun, my turn. It sounds, and sets the title.

import type { OwnRoom } from "../net/protocol";
import { go, partsOf, path, roomPath, shownRoom } from "../page/route";
import { titleAlert } from "../page/title";
import { nameOf } from "../players/naming";
import { chime } from "../sound/sounds";
import { Store } from "../store";
import { strings } from "../strings";
import { isTimedGame, type Mine, type Own } from "./mine";

export interface Call {
  kind: "begun" | "invited" | "turn";
  room: OwnRoom;
}

const TUNES = { begun: "start", invited: "invitation", turn: "turn" } as const;

export const callId = ({ kind, room }: Call) => `${kind} ${room.room}`;

export function headline({ kind, room }: Call): string {
  if (kind === "invited") return strings.invitation.from(nameOf(room.by));
  return kind === "begun" ? strings.inbox.begun : strings.lobby.yourTurn;
}

/** The most pressing first, and at most one for each room. */
export class Calls extends Store<Call[]> {
  private last: Own | null = null;
  /** Games that have begun while this page was open, and that it has not shown yet. */
  private readonly unseen = new Set<string>();
  /** When each room was last on screen. An answer from before then is behind what I saw there. */
  private readonly left = new Map<string, number>();
  private shown = shownRoom();
  private sounded = new Set<string>();

  constructor(private readonly mine: Mine) {
    super([]);
    mine.subscribe((own) => this.read(own));
    path.subscribe(() => {
      if (this.shown) this.left.set(this.shown, performance.now());
      this.shown = shownRoom();
      this.update();
    });
    document.addEventListener("visibilitychange", () => this.update());
  }

  /** The page shows a timed game of mine, or is on a projector. Nothing may cover it or take me from it. */
  get busy(): boolean {
    if (partsOf(path.value)[2] === "projector") return true;
    return Boolean(this.mine.value?.rooms.some((each) => each.room === this.shown && isTimedGame(each)));
  }

  private read(own: Own | null): void {
    const before = this.last;
    this.last = own;
    const running = ({ rooms }: Own) =>
      rooms.filter(({ status, seat }) => status === "playing" && seat != null);
    const begun =
      own && before
        ? running(own).filter(({ room }) => !running(before).some((was) => was.room === room))
        : [];
    const news = begun.filter(({ room }) => !this.justLeft(room));
    for (const { room } of news) this.unseen.add(room);

    const timed = news.find(isTimedGame);
    // A game against people may be on another device. One against the computer has more likely been left.
    const another = own?.rooms.some(
      (each) => each !== timed && isTimedGame(each) && !each.players.some((player) => player?.computer),
    );
    if (timed && !another && !this.busy) go(roomPath(timed.room));
    this.update(before != null);

    for (const room of this.left.keys()) if (!this.justLeft(room)) this.left.delete(room);
  }

  private justLeft(room: string): boolean {
    return (this.left.get(room) ?? -1) > (this.last?.asked ?? 0);
  }

  private update(audible = false): void {
    if (this.shown && !document.hidden) this.unseen.delete(this.shown);
    const { rooms = [], invitations = [] } = this.last ?? {};
    const games = rooms.filter(({ status, seat }) => status === "playing" && seat != null);
    const isNew = ({ room, seat, awaited }: OwnRoom) =>
      this.unseen.has(room) || awaited?.includes(seat ?? -1);
    const all: Call[] = [
      ...games.filter(isNew).map((room) => ({ kind: "begun" as const, room })),
      // The oldest comes first, so that a new invitation never takes the place of one that is being read.
      ...invitations.toSorted((a, b) => a.at - b.at).map((room) => ({ kind: "invited" as const, room })),
      ...games
        .filter((each) => !isNew(each) && each.turn === each.seat)
        .map((room) => ({ kind: "turn" as const, room })),
    ];
    // A room on screen speaks for itself, but for the title of a tab that nobody looks at.
    const elsewhere = all.filter(({ room }) => room.room !== this.shown && !this.justLeft(room.room));
    const calls = all.filter(
      (call) =>
        elsewhere.includes(call) ||
        (call.room.room === this.shown && document.hidden && call.kind !== "turn"),
    );

    const fresh = elsewhere.find((call) => !this.sounded.has(callId(call)) && !this.left.has(call.room.room));
    if (audible && fresh) chime(TUNES[fresh.kind]);
    this.sounded = new Set(all.map(callId));

    const [first] = calls;
    const atMyBoard = games.some(({ room }) => room === this.shown);
    const text = first && (!atMyBoard || (document.hidden && first.kind !== "turn")) ? headline(first) : null;
    titleAlert.set({ count: calls.length, text });
    this.set(calls);
  }
}
