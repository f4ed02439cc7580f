// The browser's subscription at its push service, as the page and the service worker both get it.

import type { Subscribe } from "../../net/generated/requests";

/** `key` is the server's. A subscription that was made for another is replaced. */
export async function subscribeRequest(manager: PushManager, key: string): Promise<Subscribe> {
  const wanted = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  const old = await manager.getSubscription();
  const fits =
    String(new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0))) === String(wanted);
  if (!fits) await old?.unsubscribe();
  const subscription =
    (fits && old) || (await manager.subscribe({ userVisibleOnly: true, applicationServerKey: wanted }));
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  return { t: "subscribe", endpoint: subscription.endpoint, keys: { p256dh, auth }, site: location.hostname };
}
