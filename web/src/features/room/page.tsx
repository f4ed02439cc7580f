// The page of one room: loading, not found, waiting for players, or the game.

import type { ComponentChildren, ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { resultWords, verdictWords } from "../../boards/describe";
import { games } from "../../boards/registry";
import { useStore } from "../../browser/use-store";
import { session } from "../../net/session";
import { joinWords, strings } from "../../strings";
import { nameOf } from "../../strings/names";
import { ErrorPage, Problem } from "../../ui/errors";
import { Link } from "../../ui/router";
import type { RoomFeed } from "../games/feed";
import { useFeed } from "../games/feed";
import { tournamentPath } from "../tournaments/describe";
import { words as tournamentWords } from "../tournaments/words";
import type { TableProps } from "./table";
import { GameTable } from "./table";
import { ClosedTable, WaitingRoom } from "./waiting";
import { words } from "./words";

interface Props {
  /** It takes the place of the usual table once the game is over. */
  Finished?: ComponentType<TableProps>;
  /** They go at the top of the column beside the board. */
  children?: ComponentChildren;
}

export function RoomPage({ id, ...props }: Props & { id: string }) {
  return <RoomView feed={useFeed(id)} {...props} />;
}

export function RoomView({ feed, Finished = GameTable, children }: Props & { feed: RoomFeed }) {
  const followed = useStore(feed.state);
  const { room, missing, problem } = followed;
  const game = room && games.get(room.game);
  useEffect(() => {
    if (room?.skipped) feed.watch();
  }, [feed, room?.skipped]);

  if (missing || (room && !game)) return <ErrorPage title={words.notFound} why={words.notFoundWhy} />;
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
  if (room.wooden && room.result) {
    return (
      <ErrorPage
        title={verdictWords(room, room.result)}
        why={joinWords(strings.game.versus(room.players.map(nameOf)), resultWords(room.result))}
      >
        <Link to={tournamentPath(room.tournament ?? "")} class="button">
          {tournamentWords.back}
        </Link>
      </ErrorPage>
    );
  }
  if (room.view == null) return <ClosedTable room={room} me={session.me.value?.player.id} />;
  const Table = room.result && !room.skipped ? Finished : GameTable;
  return <Table {...{ room, game, feed, followed, children }} />;
}
