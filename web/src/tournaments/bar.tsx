// At the foot of other pages: an arena that is pairing me, or somebody who wants me as a partner.

import { calls } from "../mine/calls";
import { Problem } from "../page/notice";
import { Once } from "../page/once";
import { Link } from "../page/route";
import { nameOf } from "../players/naming";
import { useStore } from "../store";
import { strings } from "../strings";
import { useAsking } from "./asking";
import { attendance } from "./attendance";
import { tournamentPath } from "./describe";

const words = strings.tournaments;

export function TournamentBars() {
  const { ask, problem } = useAsking();
  const bars = [...useStore(attendance).values()].map(({ tournament }) => {
    if (!tournament || attendance.isShown(tournament.id) || calls.busy) return null;
    const { id, name, system, status, me } = tournament;
    const [asker] = me.asked_by;
    const queued = system === "arena" && status === "playing" && me.row?.attendance === "present" && !me.room;
    if (!asker && !queued) return null;
    return (
      <div key={id} class="seeking card">
        <div>
          <Link to={tournamentPath(id)} class="tournament-link">
            {name}
          </Link>
          <small class="muted">{asker ? words.askedBy(nameOf(asker)) : words.beingPaired}</small>
          <Problem message={problem} />
        </div>
        <Once
          class="button"
          sudden
          act={() =>
            ask(asker ? { t: "enter", tournament: id, partner: asker.id } : { t: "withdraw", tournament: id })
          }
        >
          {asker ? words.agree : words.pause}
        </Once>
      </div>
    );
  });
  return <>{bars}</>;
}
