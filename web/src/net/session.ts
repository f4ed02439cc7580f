// Who I am on the server, and requests that outlive the connection they were sent on.

import { site } from "../browser/site";
import { Store } from "../browser/store";
import { member, storedToken } from "./credentials";
import type { Answer, Frame, Player, Refusal, Request, Welcome } from "./protocol";
import { DISCONNECTED } from "./protocol";
import { serverTime } from "./server-time";
import { Socket } from "./socket";

const RETRY_MS = 1000;

interface Identity {
  player: Player;
  /** My unfinished rooms, as of the last `hello`. */
  rooms: string[];
  moderator: boolean;
  /** How often this page has become another player. The server ends all streams when it does. */
  changes: number;
}

class Session {
  /** `outside` is connected, but as a stranger to a server for members. */
  readonly status = new Store<"connecting" | "online" | "outside" | "offline" | "banned">("connecting");
  /** The page may show more than the door. An outage does not change it. */
  readonly admitted = new Store(!site.membersOnly);
  /** A server for members has banned the account, and I am a stranger now. */
  readonly turnedAway = new Store(false);
  readonly me = new Store<Identity | null>(null);
  /** The account's token was withdrawn from elsewhere, and I am a guest now. */
  readonly loggedOut = new Store(false);
  activeToken: string | null = null;
  private readonly readers = new Set<(frame: Frame) => void>();
  private readonly unanswered = new Map<number, (answer: Frame) => void>();
  private lastId = 0;
  private connection = 0;
  private readonly socket = new Socket({
    opened: () => this.handshake(),
    received: (frame) => this.route(frame),
    closed: () => this.failPending(),
    probe: () => this.ping(),
  });

  /** Until this is called, as in an embed, there is no connection and nothing is sent. */
  start(): void {
    this.socket.start();
    // Another tab has logged in or out.
    storedToken.subscribe((token) => {
      if (token === this.activeToken) return;
      this.admitted.set(!site.membersOnly);
      this.socket.reopen();
    });
    // Another tab has registered.
    member.subscribe((id) => Boolean(id) !== Boolean(this.me.value?.player.account) && this.sayHello());
  }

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
      if (!(await waitedOut(answer))) return answer;
    }
    return DISCONNECTED;
  }

  /** Retries on each new connection too. Only for requests that are safe to repeat. */
  async askAcrossConnections<const R extends Request>(request: R): Promise<Answer<R>> {
    const changes = this.me.value?.changes ?? 0;
    for (;;) {
      while (this.status.value !== "online") await this.status.changed();
      if (this.me.value?.changes !== changes) return DISCONNECTED;
      const answer = await this.askWithRetries(() => request);
      if (answer !== DISCONNECTED) return answer;
    }
  }

  /** Refreshes `me`, under a new name if one is given. */
  async sayHello(name?: string): Promise<Refusal | null> {
    const token = this.activeToken;
    const answer = await this.askAsAnybody({ t: "hello", token, name });
    return token === this.activeToken ? this.setIdentity(answer) : null;
  }

  async authenticate(request: Extract<Request, { t: "register" | "login" }>): Promise<Refusal | null> {
    return this.setIdentity(await this.askAsAnybody(request));
  }

  /** The page goes on as a new guest. */
  async leave(request: Extract<Request, { t: "logout" | "close_account" }>): Promise<Refusal | null> {
    const answer = await this.ask(request);
    if (answer.t === "error") return answer;
    storedToken.set(null);
    return null;
  }

  /** For the requests that a server for members also takes from a stranger. */
  private askAsAnybody<const R extends Request>(request: R): Promise<Answer<R>> {
    return this.status.value === "outside" ? this.send(request) : this.ask(request);
  }

  private async handshake(): Promise<void> {
    const connection = this.connection;
    let withdrawn = false;
    while (connection === this.connection) {
      const sent = Date.now();
      const token = withdrawn ? null : storedToken.value;
      const answer = await this.send({ t: "hello", token });
      // A token that another tab has stored meanwhile replaces this one, which reopens the socket.
      storedToken.refresh();
      if (connection !== this.connection) return;
      if (answer.t === "ok") {
        if (withdrawn && this.me.value?.player.account) this.loggedOut.set(true);
        serverTime.learn(answer.time, sent);
        this.setIdentity(answer);
        return this.status.set(this.admitted.value ? "online" : "outside");
      }
      if (answer.code === "forbidden" && !site.membersOnly) return this.status.set("banned");
      if (!withdrawn && ["unauthorized", "bad_request", "forbidden"].includes(answer.code)) {
        withdrawn = true;
        this.admitted.set(!site.membersOnly);
        if (answer.code === "forbidden") this.turnedAway.set(true);
      } else {
        this.status.set("offline");
        await pause(answer);
      }
    }
  }

  private setIdentity(answer: ({ t: "ok" } & Welcome) | Refusal): Refusal | null {
    if (answer.t === "error") return answer;
    const { player, rooms, token, moderator = false } = answer;
    const was = this.me.value;
    this.activeToken = token;
    if (token !== storedToken.value) storedToken.set(token);
    if (player.account) this.loggedOut.set(false);
    this.me.set({
      player,
      rooms,
      moderator,
      changes: was ? was.changes + Number(was.player.id !== player.id) : 0,
    });
    if (site.membersOnly) this.passDoor(player);
    return null;
  }

  private passDoor({ id, account }: Player): void {
    member.set(account ? id : null);
    this.admitted.set(Boolean(account));
    if (account) this.turnedAway.set(false);
    if (account && this.status.value === "outside") this.status.set("online");
  }

  private async ping(): Promise<void> {
    const sent = Date.now();
    const answer = await this.send({ t: "ping" });
    if (answer.t === "ok") serverTime.learn(answer.time, sent);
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

  private failPending(): void {
    this.connection++;
    if (this.status.value !== "banned") this.status.set("offline");
    for (const resolve of this.unanswered.values()) resolve(DISCONNECTED);
    this.unanswered.clear();
  }
}

export const session = new Session();

/** Pauses after a refusal that is worth a retry, and says whether it was one. */
async function waitedOut(answer: { t: "ok" } | Refusal): Promise<boolean> {
  if (answer.t === "ok" || (answer.code !== "unavailable" && answer.code !== "rate_limited")) return false;
  await pause(answer);
  return true;
}

function pause(refusal: Refusal): Promise<void> {
  const wait = (refusal.retry_after ?? 0) + RETRY_MS * (0.5 + Math.random());
  return new Promise((resolve) => setTimeout(resolve, wait));
}
