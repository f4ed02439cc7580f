// The page of one room: loading, not found, waiting for players, or the game.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { games } from "../boards/registry";
import type { Session } from "../net/session";
import { DeadEnd, Problem } from "../page/notice";
import { useStore } from "../store";
import { strings } from "../strings";
import { RoomFeed } from "./feed";
import { GameTable } from "./table";
import { WaitingRoom } from "./waiting";

export function RoomPage({ id, session }: { id: string; session: Session }) {
  const feed = useMemo(() => new RoomFeed(session, id), [session, id]);
  useLayoutEffect(() => feed.follow(), [feed]);
  const followed = useStore(feed.state);
  const { room, missing, problem } = followed;
  const game = room && games.get(room.game);

  if (missing || (room && !game))
    return <DeadEnd title={strings.page.notFound} why={strings.page.notFoundWhy} />;
  if (!room || !game) {
    return (
      <main class="loading">
        {strings.page.loading}
        <Problem message={problem} />
      </main>
    );
  }
  if (room.status === "waiting") {
    const hosting = room.host === session.me.value?.player.id;
    return <WaitingRoom {...{ room, game, feed, hosting, problem }} />;
  }
  if (room.view == null) return <DeadEnd title={strings.waiting.closed} why={strings.waiting.closedWhy} />;
  return <GameTable {...{ room, game, feed, followed }} time={session.time} />;
}
