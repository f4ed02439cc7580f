// A tournament as its boards show it: my place, berserk, and the way back when the game is over.

import { useEffect, useState } from "preact/hooks";
import { nameOf } from "../../strings/names";
import { Problem } from "../../ui/errors";
import { Once } from "../../ui/once";
import { go, Link } from "../../ui/router";
import { hasMoved, isPlaying, type Room } from "../games/state";
import { useAttended, useTournamentRequest } from "./attendance";
import { placeWords, stageWords, tournamentPath } from "./describe";
import { words } from "./words";

const RETURN_S = 10;

export function TournamentStrip({ id, room }: { id: string; room: Room }) {
  const { tournament } = useAttended(id);
  const { ask, problem } = useTournamentRequest();
  const row = tournament?.me.row;
  const mark = row?.sheet.find((each) => each.room === room.room);
  const mayBerserk =
    tournament?.system === "arena" &&
    tournament.berserk &&
    isPlaying(room) &&
    !hasMoved(room, room.seat) &&
    !room.berserk?.includes(room.seat ?? -1);
  const berserk = (room.berserk ?? []).map((seat) => nameOf(room.players[seat]));
  const name = <bdi>{tournament?.name ?? words.one}</bdi>;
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
        </p>
        {mayBerserk && (
          <Once class="button" sudden act={() => ask({ t: "berserk", room: room.room })}>
            <span title={words.berserkWhy}>{words.berserk}</span>
          </Once>
        )}
      </div>
      {!room.result && mark && mark.kind !== "playing" && <small class="muted">{words.settled}</small>}
      <Problem message={problem} />
      {room.result && room.seat != null && <WayBack id={id} soon={room.witnessed} />}
    </section>
  );
}

function WayBack({ id, soon }: { id: string; soon: boolean }) {
  const [left, setLeft] = useState(soon ? RETURN_S : null);
  useEffect(() => {
    if (left == null) return;
    const timer = setTimeout(() => (left > 1 ? setLeft(left - 1) : go(tournamentPath(id))), 1000);
    // Whoever writes in the chat or steps through the moves wants to stay.
    const stay = ({ target }: Event) =>
      target instanceof Element && target.closest(".chat, .replay, .moves, dialog") && setLeft(null);
    document.addEventListener("focusin", stay);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("focusin", stay);
    };
  }, [left]);
  return (
    <div class="controls">
      <Once class="button primary" sudden={soon} act={() => go(tournamentPath(id))}>
        <span>
          {words.back}
          {left != null && <span aria-hidden="true"> ({left})</span>}
        </span>
      </Once>
      {left != null && (
        <button type="button" class="button" onClick={() => setLeft(null)}>
          {words.stay}
        </button>
      )}
    </div>
  );
}
