// The room's chat.

import type { ChatLine } from "../../net/protocol";
import type { RoomFeed } from "../games/feed";
import type { Room } from "../games/state";
import { Chat as AnyChat } from "../players/chat";
import { words } from "./words";

export function Chat({ room, feed, lines }: { room: Room; feed: RoomFeed; lines: ChatLine[] }) {
  const hint = room.seat == null ? !room.result && words.chat.apart : lines.length === 0 && words.chat.empty;
  return <AnyChat lines={lines} say={(text) => feed.say(text)} hint={hint} peek />;
}
