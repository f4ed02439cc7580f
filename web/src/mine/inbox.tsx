// The bell in the header, with the number of calls, and my invitations and games behind it.

import { useState } from "preact/hooks";
import { Dialog } from "../page/dialog";
import { Icon } from "../page/icon";
import { PastGamesLink } from "../past/link";
import { PushSwitch } from "../push/controls";
import { useStore } from "../store";
import { strings } from "../strings";
import { CallCard } from "./call-card";
import { calls } from "./calls";
import { mine } from "./mine";
import { MyGames } from "./my-games";

const words = strings.inbox;

export function Inbox() {
  const [open, setOpen] = useState(false);
  const count = useStore(calls).length;
  const { rooms = [], invitations = [] } = useStore(mine) ?? {};
  const label = count ? words.waiting(count) : words.title;
  return (
    <>
      <button
        type="button"
        class="icon-button bell"
        aria-label={label}
        title={label}
        onClick={() => setOpen(true)}
      >
        <Icon name="bell" />
        {count > 0 && <span class="badge">{count}</span>}
      </button>
      <Dialog class="inbox" title={words.title} open={open} close={() => setOpen(false)}>
        {open && (
          <div class="stack">
            {invitations
              .toSorted((a, b) => a.at - b.at)
              .map((room) => (
                <CallCard key={room.room} call={{ kind: "invited", room }} />
              ))}
            {rooms.length > 0 && <MyGames rooms={rooms} />}
            {rooms.length + invitations.length === 0 && <p class="empty">{words.empty}</p>}
            <PastGamesLink />
            <PushSwitch />
          </div>
        )}
      </Dialog>
    </>
  );
}
