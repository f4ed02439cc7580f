// Whether this device gets push messages, and keeping the browser, the worker and the server agreed on that.

import { games } from "../../boards/registry";
import { language } from "../../browser/preferences";
import { addressOf, site } from "../../browser/site";
import { Store } from "../../browser/store";
import { StoredValue } from "../../browser/stored";
import { session } from "../../net/session";
import { explain, strings } from "../../strings";
import { subscribeRequest } from "./subscription";
import { words } from "./words";
import { removeNote, writeNote } from "./worker-note";

/** Why this device can get no messages. */
type Obstacle = "insecure" | "install" | "unsupported" | "blocked";

interface PushState {
  on: boolean;
  obstacle: Obstacle | null;
  problem: string | null;
}

function obstacle(): Obstacle | null {
  if (!isSecureContext) return "insecure";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    // Only the browsers of an iPhone or iPad have this, and there a page needs a place on the Home Screen.
    const inBrowser = "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
    return inBrowser ? "install" : "unsupported";
  }
  return Notification.permission === "denied" ? "blocked" : null;
}

/** The browser would also give that of a site further up on this host. */
export async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.scope === addressOf("/") ? registration : undefined;
}

class Push extends Store<PushState> {
  /** The offer has been answered on this device, one way or the other. */
  readonly answered = new StoredValue("push-answered", (stored) => (stored === "yes" ? stored : null));
  /** The id of the player whose messages come here. */
  private readonly owner = new StoredValue("push", (stored) => stored || null);
  private work: Promise<unknown> = Promise.resolve();

  start(): void {
    this.show();
    this.owner.subscribe(() => this.show());
    const renew = () => this.inTurn(() => this.renew());
    session.me.subscribe(renew);
    const tellHidden = () => session.askWithRetries(() => ({ t: "visibility", hidden: document.hidden }));
    session.onEachConnection(() => document.hidden && tellHidden());
    document.addEventListener("visibilitychange", () => {
      tellHidden();
      // The permission may have been changed in the browser's settings meanwhile.
      this.show();
    });
  }

  /** Must be called straight from a click, or Safari does not ask. */
  async turnOn(): Promise<void> {
    const permission = await Notification.requestPermission();
    if (permission !== "granted") return this.show(permission === "default" ? words.notAllowed : null);
    await this.inTurn(() => this.enrol());
  }

  async turnOff(): Promise<void> {
    this.answered.set("yes");
    await this.inTurn(() => this.withdraw());
  }

  private show(problem = this.value.problem): void {
    const found = obstacle();
    const on = !found && this.owner.value !== null && Notification.permission === "granted";
    this.set({ on, obstacle: found, problem });
  }

  private inTurn(step: () => Promise<string | null>): Promise<unknown> {
    this.work = this.work
      .then(step)
      .catch(() => words.failed)
      .then((problem) => this.show(problem));
    return this.work;
  }

  /** After each hello and login. A new guest here is a logout, or may be somebody else: all starts afresh. */
  private async renew(): Promise<string | null> {
    const player = session.me.value?.player;
    if (!player || this.owner.refresh() === null) return null;
    if (this.value.on && (player.account || player.id === this.owner.value)) return this.enrol();
    this.answered.set(null);
    return this.withdraw();
  }

  private async enrol(): Promise<string | null> {
    const known = await session.askAcrossConnections({ t: "pushkey" });
    const token = session.activeToken;
    const me = session.me.value;
    if (known.t === "error") return explain(known);
    if (!known.key || !token || !me) return words.notSent;
    await navigator.serviceWorker.register(addressOf("/service-worker.js"));
    const { scope, pushManager } = await navigator.serviceWorker.ready;
    await writeNote(scope, {
      language: language.value,
      site: site.name,
      games: Object.fromEntries([...games].map(([name, game]) => [name, game.words.title])),
      guest: strings.player.guest("").trim(),
      icon: document.querySelector<HTMLLinkElement>("link[rel=apple-touch-icon]")?.href ?? "",
      token,
      key: known.key,
    });
    const request = await subscribeRequest(pushManager, known.key);
    // The push service can take long, and whoever asked may have logged out meanwhile.
    if (session.me.value?.player.id !== me.player.id) return null;
    const answer = await session.askAcrossConnections(request);
    if (answer.t === "error") return explain(answer);
    this.owner.set(me.player.id);
    this.answered.set("yes");
    return null;
  }

  /** Ending it in the browser too stops the messages that the push service is still holding. */
  private async withdraw(): Promise<null> {
    this.owner.set(null);
    const registration = await ownRegistration();
    if (!registration) return null;
    await removeNote(registration.scope);
    for (const shown of await registration.getNotifications()) shown.close();
    const subscription = await registration.pushManager.getSubscription();
    if (subscription) {
      const { endpoint } = subscription;
      await Promise.all([session.ask({ t: "unsubscribe", endpoint }), subscription.unsubscribe()]);
    }
    return null;
  }
}

export const push = new Push({ on: false, obstacle: null, problem: null });
