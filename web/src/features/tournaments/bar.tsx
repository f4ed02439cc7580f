// At the foot of other pages: an arena that is pairing me, or somebody who wants me as a partner.

import { useStore } from "../../browser/use-store";
import { nameOf } from "../../strings/names";
import { Problem } from "../../ui/errors";
import { Once } from "../../ui/once";
import { Link } from "../../ui/router";
import { alerts } from "../mine/alerts";
import { attendance, useTournamentRequest } from "./attendance";
import { tournamentPath } from "./describe";
import { words } from "./words";

export function TournamentBars() {
  const { ask, problem } = useTournamentRequest();
  const bars = [...useStore(attendance).values()].map(({ tournament }) => {
    if (!tournament || attendance.isShown(tournament.id) || alerts.busy) return null;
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
