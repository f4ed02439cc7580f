// A tournament as its boards show it: my place, what is at stake, berserk and a pause.

import { useFetched } from "../../net/fetched";
import type { BoardRow, TournamentFrame, TournamentInfo } from "../../net/protocol";
import { nameOf } from "../../strings/names";
import { Problem } from "../../ui/errors";
import { Once } from "../../ui/once";
import { Link } from "../../ui/router";
import { hasMoved, isPlaying, type Room } from "../games/state";
import { useAttended, useTournamentRequest } from "./attendance";
import { namesOf, placeWords, seatsOf, stageWords, tournamentPath, tournamentRoute } from "./describe";
import { WayBack } from "./way-back";
import { words } from "./words";

/** The frame has only some boards. Another is fetched if there may be something to say about it. */
function useBoard(tournament: TournamentFrame | undefined, room: Room): BoardRow | undefined {
  const framed = tournament?.boards.find((each) => each.room === room.room);
  const mark = tournament?.me.row?.sheet.find((each) => each.room === room.room);
  const wanted = tournament?.system === "knockout" || (mark ? mark.overruled : !room.witnessed);
  const url = tournament && wanted && !framed ? `${tournamentRoute(tournament.id)}?room=${room.room}` : null;
  const fetched = useFetched<TournamentInfo>(url, { version: mark?.points ?? 0 });
  return framed ?? fetched?.body?.boards[0];
}

function stakeWords(tournament: TournamentFrame, room: Room, board: BoardRow | undefined): string | null {
  const side = (number: number) => namesOf(seatsOf(tournament, number).map((seat) => room.players[seat]));
  const mark = tournament.me.row?.sheet.find((each) => each.room === room.room);
  const [winner] = board?.winners ?? [];
  if (board?.overruled) return words.ruled(winner == null ? "" : side(winner));
  if (board?.void || mark?.kind === "void" || (!room.result && tournament.ending)) return words.settled;
  if (board?.decider) return room.result?.winners.length ? null : words.isDecider(side(0));
  return (board?.game ?? 1) > 1 && !room.result ? words.isReplay : null;
}

export function TournamentStrip({ id, room }: { id: string; room: Room }) {
  const { tournament } = useAttended(id);
  const { ask, problem } = useTournamentRequest();
  const board = useBoard(tournament, room);
  const row = tournament?.me.row;
  const isArena = tournament?.system === "arena" && tournament.status === "playing";
  const mayBerserk =
    isArena &&
    tournament.berserk &&
    isPlaying(room) &&
    !hasMoved(room, room.seat) &&
    !room.berserk?.includes(room.seat ?? -1);
  // The other systems pair an absent player all the same, who then forfeits.
  const pauses =
    isArena ||
    (tournament?.system === "swiss" && !tournament.ending && tournament.round !== tournament.rounds);
  const attendance = pauses && room.seat != null ? row?.attendance : undefined;
  const setPause = (paused: boolean) => ask({ t: paused ? "withdraw" : "enter", tournament: id });
  const berserk = (room.berserk ?? []).map((seat) => nameOf(room.players[seat]));
  const name = <bdi>{tournament?.name ?? words.one}</bdi>;
  const stake = tournament && stakeWords(tournament, room, board);
  const paused = attendance === "absent";
  return (
    <section class="tournament-strip" aria-label={words.one}>
      <div>
        <p>
          {/* A stray tap must not take me from a running clock. */}
          {isPlaying(room) ? name : <Link to={tournamentPath(id)}>{name}</Link>}
          <small class="muted">
            {tournament && (row ? placeWords(tournament, row) : stageWords(tournament))}
          </small>
          {berserk.length > 0 && <small aria-live="polite">{words.wentBerserk(berserk)}</small>}
          {stake && <small class="stake">{stake}</small>}
          {paused && room.result && <small role="status">{words.paused}</small>}
        </p>
        {mayBerserk && (
          <Once class="button" sudden act={() => ask({ t: "berserk", room: room.room })}>
            <span title={words.berserkWhy}>{words.berserk}</span>
          </Once>
        )}
        {(paused || attendance === "present") && !room.result && (
          <label class="pausing">
            <input type="checkbox" checked={paused} onChange={() => setPause(!paused)} />
            {words.pauseAfter}
          </label>
        )}
      </div>
      <Problem message={problem} />
      {room.result && room.seat != null && (
        <WayBack
          {...{ id, paused, setPause }}
          soon={room.witnessed}
          queued={isArena && attendance === "present" && [null, room.room].includes(tournament.me.room)}
        />
      )}
    </section>
  );
}
