// My one seek, for any of several tables: kept up across pages, connections, reloads and a login.

import { Store } from "../../browser/store";
import type { Player, Refusal, Table } from "../../net/protocol";
import { session } from "../../net/session";
import { explain } from "../../strings";
import { catalogue } from "../games/catalogue";
import { alerts } from "../mine/alerts";
import { givesWay, mine, type Own } from "../mine/mine";
import { rememberTable } from "./last-table";
import { leaveSeek, takeLeftSeek } from "./reloaded-seek";

/** A seek that the server has confirmed. */
interface Placed {
  id: string;
  tables: Table[];
}

const NONE: Table[] = [];

class Seeker {
  /** What I want, which the server's seek follows one request at a time. It may be another device's seek. */
  readonly tables = new Store(NONE);
  private placed: Placed | null = null;
  /** The last seek that this tab has placed. Only such a one is placed again after a reconnect. */
  private ownId: string | null = null;
  /** What was asked for in a request whose answer was lost. */
  private unanswered: Table[] | null = null;
  /** The rooms that I had before this seek, which cannot be its result. */
  private earlier: string[] = [];
  private reconnected = false;
  private sending: Promise<string | null> | null = null;
  /** An answer to a `mine` that was asked before this time may be behind. */
  private sentAt = 0;

  start(): void {
    session.listen((frame) => {
      if (frame.t !== "matched") return;
      this.adopt(null);
      alerts.enter(frame.room);
      mine.refresh();
    });
    session.onEachConnection(() => {
      this.reconnected = this.isHere();
      if (this.reconnected) this.send();
    });
    let player: Player | undefined;
    session.me.subscribe((me) => {
      if (me) player ? this.changePlayer(player, me.player) : this.takeOver(me.player);
      player = me?.player;
    });
    addEventListener("pagehide", () => {
      const [tables, id] = [this.tables.value, this.isChanged() ? null : this.ownId];
      const stands = this.isHere() && tables !== NONE;
      leaveSeek(player && stands ? { player: player.id, id, tables, earlier: this.earlier } : null);
    });
    mine.subscribe((own) => own && !this.sending && own.asked > this.sentAt && this.follow(own));
  }

  has(table: Table): boolean {
    return this.tables.value.some((each) => catalogue.keyOf(each) === catalogue.keyOf(table));
  }

  /** Each of these resolves to the server's reason, if it refuses. */
  async add(table: Table): Promise<string | null> {
    if (this.has(table)) return null;
    const problem = await this.want([...this.tables.value, table]);
    if (!problem) rememberTable(table);
    return problem;
  }

  remove(table: Table): Promise<string | null> {
    const key = catalogue.keyOf(table);
    return this.want(this.tables.value.filter((each) => catalogue.keyOf(each) !== key));
  }

  cancel(): Promise<string | null> {
    return this.want(NONE);
  }

  /** After a reload, the seek is placed again as after a lost connection. */
  private takeOver(me: Player): void {
    const left = takeLeftSeek();
    if (left?.player !== me.id) return;
    const { id, tables, earlier } = left;
    this.adopt(id ? { id, tables } : null);
    this.tables.set(tables);
    [this.ownId, this.unanswered, this.earlier] = [id, id ? null : tables, earlier];
  }

  /** A guest's seek goes on under their new name, or as that of the account that they log in to. */
  private changePlayer(was: Player, now: Player): void {
    const same = was.id === now.id;
    if (same && was.name === now.name && was.account === now.account) return;
    const tables = this.isHere() && (same || (now.account && !was.account)) ? [...this.tables.value] : [];
    if (!same) this.adopt(null);
    if (tables.length === 0) return;
    this.wish(tables);
    // Otherwise the new connection sends it.
    if (session.status.value === "online") this.send();
  }

  private want(tables: Table[]): Promise<string | null> {
    this.wish(tables);
    return this.send();
  }

  private wish(tables: Table[]): void {
    if (!this.isHere())
      this.earlier = mine.value?.rooms.map(({ room }) => room) ?? session.me.value?.rooms ?? [];
    this.tables.set(tables.length ? tables : NONE);
  }

  private isChanged(): boolean {
    return this.tables.value !== (this.placed?.tables ?? NONE) || this.unanswered != null;
  }

  private isHere(): boolean {
    return this.isChanged() || (this.placed != null && this.placed.id === this.ownId);
  }

  private send(): Promise<string | null> {
    this.sending ??= this.catchUp().finally(() => {
      this.sending = null;
      this.sentAt = performance.now();
      mine.refreshSoon();
    });
    return this.sending;
  }

  private async catchUp(): Promise<string | null> {
    let problem: string | null = null;
    while (session.status.value === "online" && (this.reconnected || this.isChanged())) {
      if (this.reconnected && !(await this.recover())) continue;
      const refusal = await (this.tables.value === NONE ? this.withdraw() : this.place());
      if (!refusal || refusal.code === "disconnected") continue;
      // A refused seek replaces nothing, so the one before it stands, unless `mine` says that it is gone.
      this.unanswered = null;
      this.tables.set(this.placed?.tables ?? NONE);
      if (refusal.key !== "seek.gone") problem = explain(refusal);
    }
    return problem;
  }

  private async place(): Promise<Refusal | null> {
    const tables = this.tables.value;
    const sent = tables.map(({ game, variant, options, clock, rated }) => ({
      game,
      variant,
      options,
      clock,
      rated,
    }));
    const replaces = this.placed?.id;
    this.unanswered = tables;
    const answer = await session.askWithRetries(() =>
      this.unanswered === tables ? { t: "seek", tables: sent, replaces } : null,
    );
    if (answer.t === "error") return answer;
    this.ownId = answer.seek;
    // Unless `matched` has come meanwhile.
    if (this.unanswered === tables) this.placed = { id: answer.seek, tables };
    this.unanswered = null;
    return null;
  }

  private async withdraw(): Promise<Refusal | null> {
    const answer = await session.askWithRetries(() => ({ t: "unseek" }));
    if (answer.t === "error") return answer;
    // If the seek has been paired already, it is too late to cancel, and the game is opened.
    if (this.placed && answer.room && !this.earlier.includes(answer.room)) alerts.enter(answer.room);
    this.placed = this.unanswered = null;
    return null;
  }

  /** Finds out what happened while there was no connection. Resolves to whether a request is still due. */
  private async recover(): Promise<boolean> {
    this.reconnected = false;
    await catalogue.load();
    const own = await session.askWithRetries(() => ({ t: "mine" }));
    if (own.t === "error") return own.code !== "disconnected";
    if (!this.isHere()) return false;
    const keys = (tables: Table[]) => tables.map((each) => catalogue.keyOf(each)).join();
    const { seek } = own;
    const stillMine =
      seek?.id === this.placed?.id || keys(seek?.tables ?? []) === keys(this.unanswered ?? []);
    if (this.enterResult(own) || (seek && !stillMine) || (!seek && this.tables.value === NONE)) {
      this.adopt(seek);
      return false;
    }
    // The lost request may have replaced the last seek that I know, so naming that one would be refused.
    if (this.unanswered) this.placed = seek;
    return true;
  }

  private follow(own: Own): void {
    if (this.isChanged() || own.seek?.id === this.placed?.id) return;
    if (this.isHere()) this.enterResult(own);
    this.adopt(own.seek);
  }

  /** Opens the room that the seek has led to, if there is one, since its `matched` may have been lost. */
  private enterResult({ rooms }: Pick<Own, "rooms">): boolean {
    const sought = [...(this.placed?.tables ?? []), ...(this.unanswered ?? [])];
    const me = session.me.value?.player.id;
    const result = rooms.find(
      (each) =>
        !this.earlier.includes(each.room) &&
        !givesWay(each) &&
        !(each.host === me && each.status === "waiting") &&
        sought.some((table) => catalogue.keyOf(table) === catalogue.keyOf(each)),
    );
    if (result) alerts.enter(result.room);
    return result != null;
  }

  private adopt(seek: Placed | null): void {
    this.placed = seek;
    this.unanswered = null;
    this.reconnected = false;
    this.sentAt = performance.now() - 1;
    this.tables.set(seek?.tables ?? NONE);
  }
}

export const seeker = new Seeker();
