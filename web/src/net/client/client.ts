// One player's connection, for programs: it finds a game, and hands over each turn.

import { Store } from "../../browser/store";
import type { Welcome } from "../generated/answers";
import type { Seek } from "../generated/requests";
import type { Player, Result, View } from "../generated/values";
import { Connection, passes, pause } from "./connection";
import type { Frame, Ok, Refusal, Request } from "./frames";
import { DISCONNECTED } from "./frames";
import { ServerTime } from "./server-time";

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

export interface Turn {
  step: number;
  view: View;
  actions: string[];
}

interface Who {
  token?: string;
  /** For a guest. */
  name?: string;
}

export class Client extends Connection {
  private welcome!: Welcome;
  /** Why the client is closed. */
  private ending = DISCONNECTED;

  private constructor(
    address: string,
    private who: Who,
  ) {
    super(address, new ServerTime());
  }

  /** Throws if the server does not answer now. From then on, the client reconnects by itself. */
  static async connect(address: string, who: Who = {}): Promise<Client> {
    const client = new Client(address, who);
    client.socket.open();
    await client.status.changed();
    if (client.status.value === "online") return client;
    client.close();
    throw new Refused(client.ending);
  }

  get player(): Player {
    return this.welcome.player;
  }

  /** Connect with it to be the same player again. */
  get token(): string {
    return this.welcome.token;
  }

  /** My unfinished rooms, as of the last connection. */
  get unfinished(): string[] {
    return this.welcome.rooms;
  }

  close(): void {
    this.status.set("closed");
    this.socket.close();
  }

  /** Waits for a connection, and sends once. */
  async request<const R extends Request>(request: R): Promise<Ok<R>> {
    await this.online();
    const answer = this.accepted(await this.ask(request));
    if (["hello", "register", "login"].includes(request.t)) this.become(answer as Welcome);
    return answer;
  }

  /** Waits for an opponent, and gives the room. A player has one seek, so a second call ends the first. */
  async seek(table: Omit<Seek, "t" | "id" | "replaces">): Promise<string> {
    const lastPaired = async () => this.accepted(await this.askAcrossConnections({ t: "unseek" })).room;
    const earlier = await lastPaired();
    for (;;) {
      const connection = this.connection;
      const heard: Frame[] = [];
      const watch = this.watchFor((frame) => ["matched", "notice"].includes(frame.t) && heard.push(frame));
      try {
        const answer = await this.askWithRetries(() => ({ ...table, t: "seek" }));
        const seek = answer === DISCONNECTED ? null : this.accepted(answer).seek;
        while (seek && connection === this.connection) {
          for (const frame of heard.splice(0)) {
            if (frame.t === "matched" && frame.room !== earlier) return frame.room;
            if (frame.t === "notice" && frame.kind === "unsought" && frame.seek === seek)
              throw new Refused({ t: "error", code: "conflict", message: `the seek ended: ${frame.reason}` });
          }
          await watch.next();
        }
      } finally {
        watch.stop();
      }
      // The seek has ended with its connection, but it may have been paired just before.
      const room = await lastPaired();
      if (room && room !== earlier) return room;
    }
  }

  /** Calls `choose` on each of my turns, plays the action that it gives, and returns how the game ended. */
  async play(room: string, choose: (turn: Turn) => string | Promise<string>): Promise<Result> {
    const now: { view?: View | null; turn?: Turn; end?: Result | Refusal | null } = {};
    let played = -1;
    const hear = (frame: Frame) => {
      if (!("room" in frame) || frame.room !== room) return;
      if (frame.t === "error") now.end = frame;
      if ("view" in frame) now.view = frame.view;
      if ("result" in frame) now.end = frame.result;
      if (frame.t === "snapshot" || (frame.t === "event" && frame.step !== now.turn?.step))
        now.turn = undefined;
      // A server that has lost writes takes the game back.
      if (frame.t === "snapshot") played = -1;
      if (frame.t === "legal" && now.view)
        now.turn = { step: frame.step, view: now.view, actions: frame.actions };
    };
    const watch = this.watchFor(hear);
    const stopWatching = this.onEachConnection(async () => {
      const answer = await this.askWithRetries(() => ({ t: "watch", room, legal: true }));
      if (answer.t === "error" && answer !== DISCONNECTED) now.end = answer;
      watch.wake();
    });
    try {
      while (!now.end) {
        if (this.status.value === "closed") throw new Refused(this.ending);
        const { turn } = now;
        now.turn = undefined;
        if (!turn || turn.step === played) await watch.next();
        else if (await this.act(room, turn.step, await choose(turn))) played = turn.step;
      }
      if ("code" in now.end) throw new Refused(now.end);
      return now.end;
    } finally {
      watch.stop();
      stopWatching();
      this.ask({ t: "unwatch", room });
    }
  }

  protected async handshake(): Promise<void> {
    for (const connection = this.connection; connection === this.connection; ) {
      const sent = Date.now();
      const answer = await this.send({ t: "hello", ...this.who });
      if (answer.t === "ok") {
        this.serverTime.learn(answer.time, sent);
        this.become(answer);
        return this.status.set("online");
      }
      if (passes(answer)) await pause(answer);
      else if (answer !== DISCONNECTED) {
        this.ending = answer;
        this.close();
      }
    }
  }

  /** False if the game has moved on, ended or been paused meanwhile. */
  private async act(room: string, step: number, action: string): Promise<boolean> {
    const answer = await this.askAcrossConnections({ t: "act", room, step, action });
    if (answer.t === "error" && ["stale", "conflict"].includes(answer.code)) return false;
    this.accepted(answer);
    return true;
  }

  private become(welcome: Welcome): void {
    this.welcome = welcome;
    this.who = { token: welcome.token };
  }

  private accepted<T extends { t: "ok" }>(answer: T | Refusal): T {
    if (answer.t === "error") throw new Refused(answer === DISCONNECTED ? this.ending : answer);
    return answer;
  }

  /** `next` returns after the next frame, change of status or `wake`. */
  private watchFor(reader: (frame: Frame) => void) {
    const news = new Store(null);
    const wake = () => news.set(null);
    const stops = [this.listen(reader), this.listen(wake), this.status.subscribe(wake)];
    return { next: () => news.changed(), wake, stop: () => stops.map((stop) => stop()) };
  }
}
