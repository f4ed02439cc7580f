// Follows one room across connections, and sends what I do in it.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { Store } from "../../browser/store";
import type {
  Answer,
  Autoplay,
  ChatLine,
  Frame,
  Offer,
  Presence,
  RatingChange,
  Refusal,
  Watch,
} from "../../net/protocol";
import { session } from "../../net/session";
import { isRealTime } from "../../net/time-control";
import { explain, strings } from "../../strings";
import { go, roomPath } from "../../ui/router";
import { fromSnapshot, isMyTurn, type Room, withEvent } from "./state";

export const NOTHING: readonly string[] = [];
const LINES_KEPT = 200;
/** The board of a long game is shown with so many plays. Watching again brings the others. */
const FIRST_PLAYS = 200;

export interface FeedState {
  room: Room | null;
  missing: boolean;
  presence: Presence | null;
  legal: { step: number; actions: string[] } | null;
  /** My action, from when I make it until its event comes or it is refused. */
  pending: { step: number; action: string; accepted: boolean } | null;
  problem: string | null;
  chat: ChatLine[];
  ratings: RatingChange[] | null;
}

export function legalNow({ room, legal, pending }: FeedState): readonly string[] {
  return room && isMyTurn(room) && !pending && legal?.step === room.step ? legal.actions : NOTHING;
}

export class RoomFeed {
  readonly state = new Store<FeedState>({
    room: null,
    missing: false,
    presence: null,
    legal: null,
    pending: null,
    problem: null,
    chat: [],
    ratings: null,
  });
  private following = false;

  constructor(private readonly id: string) {}

  /** Returns a function that stops following. */
  follow(): () => void {
    this.following = true;
    const stopReading = session.listen((frame) => this.read(frame));
    let ahead: Promise<Answer<Watch>> | undefined;
    const stopAsking = session.askAhead(
      () => this.resumption(),
      (answer) => (ahead = answer),
    );
    const stopResuming = session.onEachConnection(() => this.watch(ahead));
    // A game waits for a player until they have seen it, and a hidden tab sees nothing.
    const lookAgain = () => {
      const { room } = this.state.value;
      ahead = undefined;
      if (!room || room.status === "waiting" || room.awaited?.length) this.watch();
    };
    document.addEventListener("visibilitychange", lookAgain);
    return () => {
      this.following = false;
      document.removeEventListener("visibilitychange", lookAgain);
      stopReading();
      stopAsking();
      stopResuming();
      session.tell({ t: "unwatch", room: this.id });
    };
  }

  /** Resolves to whether the server took the action. */
  async act(action: string): Promise<boolean> {
    const { room, pending: earlier } = this.state.value;
    if (!room || earlier) return false;
    const pending = { step: room.step, action, accepted: false };
    this.update({ pending, problem: null });
    const answer = await session.askAcrossConnections({
      t: "act",
      room: this.id,
      step: room.step,
      action,
    });
    const accepted = answer.t === "ok";
    if (this.state.value.pending === pending)
      this.update({ pending: accepted ? { ...pending, accepted } : null });
    // These two codes need no message: the stream shows that the game has moved on, or is over.
    this.report(answer, "stale", "conflict");
    return accepted;
  }

  async join(): Promise<void> {
    this.report(await session.askAcrossConnections({ t: "join", room: this.id }));
  }

  async resign(): Promise<void> {
    this.report(await session.askAcrossConnections({ t: "resign", room: this.id }), "conflict");
  }

  async abort(): Promise<boolean> {
    const answer = await session.ask({ t: "abort", room: this.id });
    this.report(answer);
    return answer.t === "ok";
  }

  async fill(computer: number): Promise<void> {
    this.report(await session.ask({ t: "fill", room: this.id, computer }));
  }

  async negotiate(t: "offer" | "accept" | "decline" | "retract", what: Offer["what"]): Promise<void> {
    this.update({ problem: null });
    const { clock, players = [] } = this.state.value.room ?? {};
    // A timed rematch lapses when another game of mine starts. At a table of more than two my consent may
    // wait for others too, and only an offer can say so.
    const lapse =
      what === "rematch" && isRealTime(clock) && (t === "offer" || (t === "accept" && players.length > 2));
    const room = this.id;
    this.report(await session.ask(lapse ? { t: "offer", room, what, lapse } : { t, room, what }));
  }

  async concede(level: number): Promise<void> {
    this.update({ problem: null });
    this.report(await session.ask({ t: "offer", room: this.id, what: "concede", level }));
  }

  async resume(): Promise<void> {
    this.update({ problem: null });
    const answer = await session.ask({ t: "resume", room: this.id });
    // Both may press it at once.
    if (answer.t === "error" && answer.key !== "resume.not_paused") this.report(answer);
  }

  async giveTime(): Promise<void> {
    this.report(await session.ask({ t: "give_time", room: this.id }));
  }

  async autoplay(wish: Omit<Autoplay, "seat">): Promise<boolean> {
    const answer = await session.askAcrossConnections({ t: "autoplay", room: this.id, ...wish });
    this.report(answer);
    return answer.t === "ok";
  }

  async claim(): Promise<void> {
    this.report(await session.ask({ t: "claim", room: this.id }));
  }

  /** Resolves to the server's reason, if it refuses the line. */
  async say(text: string): Promise<string | null> {
    const answer = await session.ask({ t: "chat", room: this.id, text });
    return answer.t === "error" ? explain(answer) : null;
  }

  private resumption(): Watch {
    const { room } = this.state.value;
    const lacking = !room ? { last: FIRST_PLAYS } : room.skipped ? {} : { after: room.seq, at: room.at };
    return { t: "watch", room: this.id, legal: true, hidden: document.hidden, ...lacking };
  }

  async watch(ahead?: Promise<Answer<Watch>>): Promise<void> {
    let answer = ahead && (await ahead);
    if (answer?.t !== "ok") {
      answer = await session.askWithRetries(
        () => (this.following ? this.resumption() : null),
        ({ key }) => key === "archive.away" && this.update({ problem: strings.game.archiveAway }),
      );
    }
    const { room, problem } = this.state.value;
    if (problem === strings.game.archiveAway) this.update({ problem: null });
    if (answer.t === "ok") this.update({ missing: false, room: room && { ...room, seat: answer.seat } });
    else if (answer.code === "not_found" || answer.code === "bad_request") this.update({ missing: true });
    else this.report(answer, "disconnected");
  }

  private read(frame: Frame): void {
    if (!("room" in frame) || frame.room !== this.id) return;
    const { room, legal, pending, chat } = this.state.value;
    switch (frame.t) {
      case "snapshot": {
        // An action that was accepted, and is not in the snapshot, was lost: it must be made again.
        const onItsWay = pending?.step === frame.step && !pending.accepted;
        const isSame = frame.seq === room?.seq && frame.at === room.at;
        this.update({
          room: fromSnapshot(frame, room),
          legal: isSame ? legal : null,
          pending: onItsWay ? pending : null,
        });
        break;
      }
      case "event":
        if (room && frame.seq === room.seq + 1) {
          const next = withEvent(room, frame, session.me.value?.player.id);
          const movedOn = next.step !== room.step || next.status === "ended";
          this.update(movedOn ? { room: next, pending: null, problem: null } : { room: next });
        } else if (room && frame.seq > room.seq) {
          // An event was skipped. Watching again brings all that follows the last one.
          this.watch();
        }
        break;
      case "legal":
        this.update({ legal: frame });
        break;
      case "presence":
        this.update({ presence: frame });
        break;
      case "chat":
        // The last lines come again with every `watch`.
        if (!chat.some(({ at }) => at === frame.at)) {
          this.update({ chat: [...chat, frame].sort((a, b) => a.at - b.at).slice(-LINES_KEPT) });
        }
        break;
      case "ratings":
        this.update({ ratings: frame.ratings });
        break;
      case "error":
        if (frame.code === "not_found") this.update({ missing: true });
    }
    // Players are sent to a rematch only as it is agreed. Otherwise Back could never return to this game.
    const next = this.state.value.room?.next;
    if (next && room && !room.next && room.seat != null) go(roomPath(next));
  }

  private report(answer: { t: "ok" } | Refusal, ...expected: string[]): void {
    if (answer.t === "error" && !expected.includes(answer.code)) this.update({ problem: explain(answer) });
  }

  private update(change: Partial<FeedState>): void {
    this.state.set({ ...this.state.value, ...change });
  }
}

export function useFeed(id: string): RoomFeed {
  const feed = useMemo(() => new RoomFeed(id), [id]);
  useLayoutEffect(() => feed.follow(), [feed]);
  return feed;
}
