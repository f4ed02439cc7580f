// The lobby: my games, the ways to start one, and the games of others.

import type { Session } from "../net/session";
import { Link, useTitle } from "../page/route";
import { strings } from "../strings";
import { useListing, useMyRooms } from "./listings";
import { GameCards, OpenTables } from "./rooms";
import { Start } from "./start";

const words = strings.lobby;

export function LobbyPage({ session }: { session: Session }) {
  useTitle(null);
  const listing = useListing(session);
  const { tables = [], games = [] } = listing ?? {};
  const mine = useMyRooms(session, [...tables, ...games]);
  const notMine = ({ room }: { room: string }) => !mine.some((each) => each.room === room);
  const [open, live] = [tables.filter(notMine), games.filter(notMine)];
  return (
    <main class="page lobby">
      {mine.length > 0 && (
        <section class="mine" aria-label={words.mine}>
          <h2>{words.mine}</h2>
          <GameCards rooms={mine} me={session.me.value?.player.id} />
        </section>
      )}
      <Start session={session} online={listing?.online} />
      {open.length > 0 && (
        <section aria-label={words.tables}>
          <h2>{words.tables}</h2>
          <OpenTables rooms={open} session={session} />
        </section>
      )}
      {listing && (live.length > 0 || games.length === 0) && (
        <section aria-label={words.live}>
          <header>
            <h2>{words.live}</h2>
            {live.length > 0 && (
              <Link to="/tv" class="link">
                {strings.watching.turnOn}
              </Link>
            )}
          </header>
          {live.length > 0 ? <GameCards rooms={live} /> : <p class="empty">{words.noneLive}</p>}
        </section>
      )}
    </main>
  );
}
