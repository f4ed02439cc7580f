// The bell in the header, with the number of alerts, and my invitations, news and games behind it.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useStore } from "../../browser/use-store";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { AlertCard } from "./alert-card";
import { alerts } from "./alerts";
import { PastGamesLink } from "./history-link";
import { mine } from "./mine";
import { missed } from "./missed";
import { MyGames } from "./my-games";
import { NewsCard } from "./news-card";
import { words } from "./words";

/** `children` go at the foot of its dialog. */
export function Inbox({ children }: { children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  const [calls, news] = [useStore(alerts), useStore(missed)];
  const count = calls.length + news.length;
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
                <AlertCard key={room.room} alert={{ kind: "invited", room }} />
              ))}
            {calls.map(
              (alert) => alert.kind === "offered" && <AlertCard key={alert.room.room} alert={alert} />,
            )}
            {news.map((item) => (
              <NewsCard key={item.room} item={item} />
            ))}
            {rooms.length > 0 && <MyGames rooms={rooms} />}
            {rooms.length + invitations.length + news.length === 0 && <p class="empty">{words.empty}</p>}
            <PastGamesLink />
            {children}
          </div>
        )}
      </Dialog>
    </>
  );
}
