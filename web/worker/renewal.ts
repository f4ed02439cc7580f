// Tells the server of a subscription that the browser has replaced while no page was open.

import { decode, encode } from "@msgpack/msgpack";
import type { AnyRequest } from "../src/net/generated/requests";
import { readNote } from "../src/features/push/worker-note";
import { subscribeRequest } from "../src/features/push/subscription";

/** If it fails, the next visit does the same. The old endpoint goes when its service answers 410. */
export async function subscribeAgain({ scope, pushManager }: ServiceWorkerRegistration): Promise<void> {
  const note = await readNote(scope);
  if (!note) return;
  const requests: AnyRequest[] = [
    { t: "hello", token: note.token },
    { t: "visibility", hidden: true },
    { ...(await subscribeRequest(pushManager, note.key)), id: 1 },
  ];
  const socket = new WebSocket(new URL("ws", scope).href.replace(/^http/, "ws"));
  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    for (const request of requests) socket.send(encode(request));
  };
  socket.onmessage = ({ data }) => (decode(data) as { id?: number }).id === 1 && socket.close();
  await new Promise((resolve) => socket.addEventListener("close", resolve));
}
