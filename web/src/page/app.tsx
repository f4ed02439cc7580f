// What every page shares: the header, the connection banner and the footer.

import { LobbyPage } from "../lobby/page";
import type { Session } from "../net/session";
import { RoomPage } from "../room/page";
import { useStore } from "../store";
import { strings } from "../strings";
import { GuestName } from "./guest-name";
import { Link, path, roomAt } from "./route";

export function App({ session }: { session: Session }) {
  const room = roomAt(useStore(path));
  const link = useStore(session.link);
  return (
    <>
      <header class="masthead">
        <Link to="/" class="brand">
          {strings.page.name}
        </Link>
        <GuestName session={session} />
      </header>
      <div role="status">{link === "offline" && <p class="banner">{strings.page.reconnecting}</p>}</div>
      {room ? <RoomPage key={room} id={room} session={session} /> : <LobbyPage session={session} />}
      <footer class="colophon">
        <a href="/notices.txt">{strings.page.notices}</a>
      </footer>
    </>
  );
}
