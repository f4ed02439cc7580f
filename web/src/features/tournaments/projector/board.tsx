// One game on the projector, followed move by move, with names and clocks.

import { games } from "../../../boards/registry";
import { Swatch } from "../../../boards/swatch";
import { useStore } from "../../../browser/use-store";
import type { BoardRow, ListedTournament } from "../../../net/protocol";
import { Clock } from "../../games/clock";
import { useFeed } from "../../games/feed";
import { seatsOf } from "../describe";
import { scoreOf, sideNames } from "../pairing";

export function WallBoard({ tournament, board }: { tournament: ListedTournament; board: BoardRow }) {
  const { room } = useStore(useFeed(board.room ?? "").state);
  const game = games.get(tournament.game);
  if (!game) return null;
  const outcome = { ...board, winners: board.winners ?? room?.result?.winners ?? null };
  const line = (side: number) => {
    // Of two partners' clocks, the one that runs.
    const seat = seatsOf(tournament, side).find((each) => each === room?.turn) ?? side;
    const { score } = (room?.view ?? {}) as { score?: number[] };
    return (
      <div class="player">
        <Swatch side={game.sides(tournament)[side]} />
        <bdi>{sideNames(tournament, board)[side]}</bdi>
        {!outcome.winners && score && <span class="match-score">{score[side]}</span>}
        {outcome.winners ? (
          <b class="score">{scoreOf(tournament, outcome, side)}</b>
        ) : (
          room?.clocks && <Clock room={room} seat={seat} />
        )}
      </div>
    );
  };
  return (
    <li class={outcome.winners ? "over" : undefined}>
      {line(1)}
      <div class="frame" aria-hidden="true">
        <div>
          <game.Preview
            view={room?.view ?? game.sample(tournament)}
            variant={tournament.variant}
            facing={0}
          />
        </div>
      </div>
      {line(0)}
    </li>
  );
}
