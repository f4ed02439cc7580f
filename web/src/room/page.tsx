// The page of one room: loading, not found, waiting for players, or the game.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { games } from "../boards/registry";
import { session } from "../net/session";
import { ErrorPage, Problem } from "../page/notice";
import { onDemand } from "../page/on-demand";
import { go, partsOf, path, roomPath } from "../page/route";
import { useStore } from "../store";
import { strings } from "../strings";
import { RoomFeed } from "./feed";
import { GameTable } from "./table";
import { ClosedTable, WaitingRoom } from "./waiting";

const ReviewTable = onDemand(async () => (await import("../review/table")).ReviewTable);

export function useFeed(id: string): RoomFeed {
  const feed = useMemo(() => new RoomFeed(id, (next) => go(roomPath(next))), [id]);
  useLayoutEffect(() => feed.follow(), [feed]);
  return feed;
}

export function RoomPage({ id }: { id: string }) {
  return <RoomView feed={useFeed(id)} />;
}

/** `children` go at the top of the column beside the board. */
export function RoomView(props: { feed: RoomFeed; children?: ComponentChildren }) {
  const { feed, children } = props;
  const followed = useStore(feed.state);
  const { room, missing, problem } = followed;
  const reviewing = partsOf(useStore(path))[2] === "review";
  const game = room && games.get(room.game);

  if (missing || (room && !game))
    return <ErrorPage title={strings.page.notFound} why={strings.page.notFoundWhy} />;
  if (!room || !game) {
    return (
      <main class="loading">
        {strings.page.loading}
        <Problem message={problem} />
      </main>
    );
  }
  if (room.status === "waiting")
    return <WaitingRoom {...{ room, game, feed, problem }} me={session.me.value?.player} />;
  if (room.view == null) return <ClosedTable room={room} me={session.me.value?.player.id} />;
  const Table = reviewing && room.result ? ReviewTable : GameTable;
  return <Table {...{ room, game, feed, followed, children }} />;
}
