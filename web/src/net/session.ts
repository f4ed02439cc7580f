// Who I am on the server, and requests that outlive the connection they were sent on.

import { Store } from "../store";
import { strings } from "../strings";
import type { Answer, Frame, Player, Refusal, Request } from "./protocol";
import { ServerTime } from "./server-time";
import { Socket } from "./socket";
import { loadToken, saveToken } from "./token";

const RETRY_MS = 1000;
const DISCONNECTED: Refusal = { t: "error", code: "disconnected", message: strings.page.notConnected };

export interface Identity {
  player: Player;
  /** My unfinished rooms, as of the last `hello`. */
  rooms: string[];
}

export class Session {
  readonly link = new Store<"connecting" | "online" | "offline">("connecting");
  readonly me = new Store<Identity | null>(null);
  readonly time = new ServerTime();
  private readonly readers = new Set<(frame: Frame) => void>();
  private readonly unanswered = new Map<number, (answer: Frame) => void>();
  private lastId = 0;
  private connection = 0;
  private readonly socket = new Socket({
    opened: () => this.greet(),
    received: (frame) => this.route(frame),
    closed: () => this.giveUpAnswers(),
    probe: () => this.ping(),
  });

  /** Hears every frame that is not an answer. Returns the way to stop. */
  listen(reader: (frame: Frame) => void): () => void {
    this.readers.add(reader);
    return () => this.readers.delete(reader);
  }

  /** Runs now if connected, and again on each new connection. Returns the way to stop. */
  onEachConnection(resume: () => void): () => void {
    if (this.link.value === "online") resume();
    return this.link.subscribe((link) => link === "online" && resume());
  }

  /** Sends once. Without a connection the answer is a refusal with the code `disconnected`. */
  ask<const R extends Request>(request: R): Promise<Answer<R>> {
    return this.link.value === "online" ? this.send(request) : Promise.resolve(DISCONNECTED);
  }

  /** Sends until this connection gives a final answer, or `wanted` gives no request. */
  async persist<const R extends Request>(wanted: () => R | null): Promise<Answer<R>> {
    const connection = this.connection;
    for (let request = wanted(); request && connection === this.connection; request = wanted()) {
      const answer = await this.ask(request);
      if (!(await waitedOut(answer))) return answer;
    }
    return DISCONNECTED;
  }

  /** Sends until some connection gives a final answer. Only for requests that are safe to repeat. */
  async insist<const R extends Request>(request: R): Promise<Answer<R>> {
    for (;;) {
      while (this.link.value !== "online") await this.link.changed();
      const answer = await this.persist(() => request);
      if (answer !== DISCONNECTED) return answer;
    }
  }

  /** Refreshes `me`, under a new name if one is given. */
  async introduce(name?: string): Promise<Refusal | null> {
    return this.link.value === "online" ? this.hello(loadToken(), name) : DISCONNECTED;
  }

  private async greet(): Promise<void> {
    const connection = this.connection;
    let token = loadToken();
    while (connection === this.connection) {
      const refusal = await this.hello(token);
      if (!refusal) return this.link.set("online");
      if (token && (refusal.code === "unauthorized" || refusal.code === "bad_request")) {
        token = null;
      } else if (refusal !== DISCONNECTED) {
        this.link.set("offline");
        await pause(refusal);
      }
    }
  }

  private async hello(token: string | null, name?: string): Promise<Refusal | null> {
    const sent = Date.now();
    const answer = await this.send({ t: "hello", token, name });
    if (answer.t === "error") return answer;
    saveToken(answer.token);
    this.time.learn(answer.time, sent);
    this.me.set({ player: answer.player, rooms: answer.rooms });
    return null;
  }

  private async ping(): Promise<void> {
    const sent = Date.now();
    const answer = await this.send({ t: "ping" });
    if (answer.t === "ok") this.time.learn(answer.time, sent);
  }

  private send<const R extends Request>(request: R): Promise<Answer<R>> {
    const id = ++this.lastId;
    this.socket.send({ ...request, id });
    return new Promise((resolve) => this.unanswered.set(id, (answer) => resolve(answer as Answer<R>)));
  }

  private route(frame: Frame): void {
    if ((frame.t === "ok" || frame.t === "error") && frame.id != null) {
      this.unanswered.get(frame.id)?.(frame);
      this.unanswered.delete(frame.id);
    } else {
      for (const reader of [...this.readers]) reader(frame);
    }
  }

  private giveUpAnswers(): void {
    this.connection++;
    this.link.set("offline");
    for (const resolve of this.unanswered.values()) resolve(DISCONNECTED);
    this.unanswered.clear();
  }
}

/** Pauses after a refusal that time may cure, and says whether it was one. */
async function waitedOut(answer: { t: "ok" } | Refusal): Promise<boolean> {
  if (answer.t === "ok" || (answer.code !== "unavailable" && answer.code !== "rate_limited")) return false;
  await pause(answer);
  return true;
}

function pause(refusal: Refusal): Promise<void> {
  const wait = (refusal.retry_after ?? 0) + RETRY_MS * (0.5 + Math.random());
  return new Promise((resolve) => setTimeout(resolve, wait));
}
