// The tournaments that this tab attends: those on screen, and those that may call for me on any page.

import { useLayoutEffect } from "preact/hooks";
import { Store } from "../../browser/store";
import { useStore } from "../../browser/use-store";
import type { Refusal, TournamentFrame, TournamentLine } from "../../net/protocol";
import { session } from "../../net/session";
import { useRequest } from "../../ui/use-request";
import { mine } from "../mine/mine";

/** The server lets a connection attend 8. */
const MOST_UNSEEN = 6;
const LINES_KEPT = 200;

interface Attended {
  tournament?: TournamentFrame;
  lines?: TournamentLine[];
  refusal?: Refusal;
}

class Attendance extends Store<ReadonlyMap<string, Attended>> {
  private readonly shown: string[] = [];

  start(): void {
    session.listen((frame) => frame.t === "tournament" && this.read(frame));
    session.listen((frame) => frame.t === "said" && this.hear(frame));
    session.onEachConnection(() => this.attendAll());
    mine.subscribe(() => this.settle());
    let changes = 0;
    session.me.subscribe((me) => {
      if (!me || me.changes === changes) return;
      changes = me.changes;
      this.set(new Map([...this.value.keys()].map((id) => [id, {}])));
      this.attendAll();
    });
  }

  /** Returns a function to call when it is no longer on screen. */
  show(id: string): () => void {
    this.shown.push(id);
    this.settle();
    return () => {
      this.shown.splice(this.shown.indexOf(id), 1);
      // The next page may show it too.
      setTimeout(() => this.settle());
    };
  }

  isShown(id: string): boolean {
    return this.shown.includes(id);
  }

  private settle(): void {
    // An arena pairs only those who attend, and a partner's request comes in the frame.
    const calling = (mine.value?.tournaments ?? [])
      .filter(({ system, pairs }) => system === "arena" || pairs)
      .sort((a, b) => Number(b.status === "playing") - Number(a.status === "playing"))
      .slice(0, MOST_UNSEEN);
    const before = this.value;
    const wanted = [...this.shown, ...calling.map(({ id }) => id)];
    this.set(new Map(wanted.map((id) => [id, before.get(id) ?? {}])));
    for (const tournament of before.keys())
      if (!this.value.has(tournament)) session.ask({ t: "unattend", tournament });
    for (const id of this.value.keys()) if (!before.has(id)) this.attend(id);
  }

  private attendAll(): void {
    for (const id of this.value.keys()) this.attend(id);
  }

  private async attend(tournament: string): Promise<void> {
    const answer = await session.askWithRetries(() =>
      this.value.has(tournament) ? { t: "attend", tournament } : null,
    );
    if (answer.t === "error" && answer.code !== "disconnected") this.keep(tournament, { refusal: answer });
  }

  private read(tournament: TournamentFrame): void {
    this.keep(tournament.id, { tournament, lines: this.value.get(tournament.id)?.lines ?? [] });
    // The notice of a new game can be lost, and `mine` is what takes me to its board.
    const { room } = tournament.me;
    if (room && !mine.value?.rooms.some((each) => each.room === room)) mine.refreshSoon();
  }

  /** The last lines come again after each `attend`. */
  private hear(line: TournamentLine): void {
    const { lines = [], ...rest } = this.value.get(line.tournament) ?? {};
    if (line.at > (lines.at(-1)?.at ?? 0))
      this.keep(line.tournament, { ...rest, lines: [...lines, line].slice(-LINES_KEPT) });
  }

  private keep(id: string, attended: Attended): void {
    if (this.value.has(id)) this.set(new Map(this.value).set(id, attended));
  }
}

export const attendance = new Attendance(new Map());

export function useAttended(id: string): Attended {
  useLayoutEffect(() => attendance.show(id), [id]);
  return useStore(attendance).get(id) ?? {};
}

export const useTournamentRequest = () => useRequest(() => mine.refreshSoon());
