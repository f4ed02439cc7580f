// The page's connection: who I am on the server, kept alike in all tabs.

import { addressOf, site } from "../browser/site";
import { Store } from "../browser/store";
import { Connection, pause } from "./client/connection";
import { member, storedToken } from "./credentials";
import type { Answer, Player, Refusal, Request, Welcome } from "./protocol";
import { serverTime } from "./server-time";

declare global {
  interface Window {
    firstSocket?: WebSocket;
  }
}

interface Identity {
  player: Player;
  /** My unfinished rooms, as of the last `hello`. */
  rooms: string[];
  moderator: boolean;
  /** How often this page has become another player. The server ends all streams when it does. */
  changes: number;
}

class Session extends Connection {
  /** The page may show more than the door. An outage does not change it. */
  readonly admitted = new Store(!site.membersOnly);
  /** A server for members has banned the account, and I am a stranger now. */
  readonly turnedAway = new Store(false);
  readonly me = new Store<Identity | null>(null);
  /** The account's token was withdrawn from elsewhere, and I am a guest now. */
  readonly loggedOut = new Store(false);
  activeToken: string | null = null;
  private readonly greeted = new Store(null);

  /** Until this is called, as in an embed, there is no connection and nothing is sent. */
  start(): void {
    for (const event of ["online", "offline"]) addEventListener(event, () => this.socket.wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.socket.wake());
    this.socket.open(window.firstSocket);
    // Another tab has logged in or out.
    storedToken.subscribe((token) => {
      if (token === this.activeToken) return;
      this.admitted.set(!site.membersOnly);
      this.socket.reopen();
    });
    // Another tab has registered.
    member.subscribe((id) => Boolean(id) !== Boolean(this.me.value?.player.account) && this.sayHello());
  }

  /** Sends a request right behind each `hello` of a new socket, which saves it a round trip. It fails if that does. */
  askAhead<const R extends Request>(
    request: () => R,
    sent: (answer: Promise<Answer<R>>) => void,
  ): () => void {
    return this.greeted.subscribe(() => sent(this.send(request())));
  }

  /** Sends on any open socket, also before `hello` is answered, and so can undo what was asked ahead. */
  tell(request: Request): void {
    this.send(request);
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

  protected override changesOfPlayer(): number {
    return this.me.value?.changes ?? 0;
  }

  protected async handshake(): Promise<void> {
    const connection = this.connection;
    let withdrawn = false;
    while (connection === this.connection) {
      const sent = Date.now();
      const token = withdrawn ? null : storedToken.value;
      const answering = this.send({ t: "hello", token });
      this.greeted.set(null);
      const answer = await answering;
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
}

export const session = new Session(addressOf(""), serverTime);
