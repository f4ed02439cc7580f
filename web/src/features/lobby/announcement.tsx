// What a moderator has pinned on the lobby.

import { useStore } from "../../browser/use-store";
import type { LobbyFeed } from "../../net/protocol";
import { session } from "../../net/session";
import { Written } from "../../ui/written";
import { words } from "./words";

export function Announcement({ listing }: { listing: LobbyFeed | null }) {
  const moderator = Boolean(useStore(session.me)?.moderator);
  if (!listing) return null;
  const { label, add, change } = words.announcement;
  return (
    <Written
      text={listing.announcement?.text ?? ""}
      label={label}
      editing={moderator && { add, change, request: (text) => ({ t: "announce", text }) }}
    />
  );
}
