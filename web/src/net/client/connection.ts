// Requests that outlive the socket they were sent on. The page and the package's client each add who they are.

import { Store } from "../../browser/store";
import type { Answer, Frame, Refusal, Request } from "./frames";
import { DISCONNECTED } from "./frames";
import type { ServerTime } from "./server-time";
import { Socket } from "./socket";

const RETRY_MS = 1000;

/** `outside` is connected, but as a stranger to a server for members. */
type Status = "connecting" | "online" | "outside" | "offline" | "banned" | "closed";

export abstract class Connection {
  readonly status = new Store<Status>("connecting");
  protected readonly socket: Socket;
  /** How many sockets have closed. */
  protected connection = 0;
  private readonly readers = new Set<(frame: Frame) => void>();
  private readonly unanswered = new Map<number, (answer: Frame) => void>();
  private lastId = 0;

  /** `address` is the site's, as in `https://example.org/club`. */
  constructor(
    address: string,
    readonly serverTime: ServerTime,
  ) {
    this.socket = new Socket(`${address.replace(/^http/, "ws").replace(/\/$/, "")}/ws`, {
      opened: () => this.handshake(),
      received: (frame) => this.route(frame),
      closed: () => this.failPending(),
      probe: () => this.ping(),
    });
  }

  /** Says `hello` on a new socket, and sets the status. */
  protected abstract handshake(): Promise<void>;

  /** Calls `reader` with every frame that is not an answer. Returns a function that unsubscribes. */
  listen(reader: (frame: Frame) => void): () => void {
    this.readers.add(reader);
    return () => this.readers.delete(reader);
  }

  /** Runs now if connected, and again on each new connection. Returns a function that unsubscribes. */
  onEachConnection(resume: () => void): () => void {
    if (this.status.value === "online") resume();
    return this.status.subscribe((status) => status === "online" && resume());
  }

  /** Sends once. Without a connection the answer is a refusal with the code `disconnected`. */
  ask<const R extends Request>(request: R): Promise<Answer<R>> {
    return this.status.value === "online" ? this.send(request) : Promise.resolve(DISCONNECTED);
  }

  /** Retries through outages and rate limits, until the connection breaks or `wanted` returns null. */
  async askWithRetries<const R extends Request>(
    wanted: () => R | null,
    hear?: (refusal: Refusal) => void,
  ): Promise<Answer<R>> {
    const connection = this.connection;
    for (let request = wanted(); request && connection === this.connection; request = wanted()) {
      const answer = await this.ask(request);
      if (answer.t === "error") hear?.(answer as Refusal);
      if (!passes(answer)) return answer;
      await pause(answer as Refusal);
    }
    return DISCONNECTED;
  }

  /** Retries on each new connection too, while it is the same player's. Only for requests that are safe to repeat. */
  async askAcrossConnections<const R extends Request>(request: R): Promise<Answer<R>> {
    const changes = this.changesOfPlayer();
    while ((await this.online()) && this.changesOfPlayer() === changes) {
      const answer = await this.askWithRetries(() => request);
      if (answer !== DISCONNECTED) return answer;
    }
    return DISCONNECTED;
  }

  protected changesOfPlayer(): number {
    return 0;
  }

  /** Waits for a connection. False if there will be none. */
  protected async online(): Promise<boolean> {
    while (this.status.value !== "online" && this.status.value !== "closed") await this.status.changed();
    return this.status.value === "online";
  }

  protected send<const R extends Request>(request: R): Promise<Answer<R>> {
    const id = ++this.lastId;
    this.socket.send({ ...request, id });
    return new Promise((resolve) => this.unanswered.set(id, (answer) => resolve(answer as Answer<R>)));
  }

  private async ping(): Promise<void> {
    const sent = Date.now();
    const answer = await this.send({ t: "ping" });
    if (answer.t === "ok") this.serverTime.learn(answer.time, sent);
  }

  private route(frame: Frame): void {
    if ((frame.t === "ok" || frame.t === "error") && frame.id != null) {
      this.unanswered.get(frame.id)?.(frame);
      this.unanswered.delete(frame.id);
    } else {
      for (const reader of [...this.readers]) reader(frame);
    }
  }

  private failPending(): void {
    this.connection++;
    if (this.status.value !== "banned" && this.status.value !== "closed") this.status.set("offline");
    for (const resolve of this.unanswered.values()) resolve(DISCONNECTED);
    this.unanswered.clear();
  }
}

/** A refusal that is worth a retry. */
export const passes = (answer: { t: "ok" } | Refusal): boolean =>
  answer.t === "error" && (answer.code === "unavailable" || answer.code === "rate_limited");

export function pause(refusal: Refusal): Promise<void> {
  const wait = (refusal.retry_after ?? 0) + RETRY_MS * (0.5 + Math.random());
  return new Promise((resolve) => setTimeout(resolve, wait));
}
