// A player as the page names them, with their rating and its change.

import type { Maybe, Player, RatingChange } from "../net/protocol";
import { Link, playerPath } from "../page/route";
import { strings } from "../strings";
import { nameOf } from "./naming";

export function Rating({ rating, provisional }: Pick<Player, "rating" | "provisional">) {
  if (rating == null) return null;
  return (
    <span class="rating" title={provisional ? strings.profile.provisional : undefined}>
      {Math.round(rating)}
      {provisional && "?"}
    </span>
  );
}

export function Change({ change }: { change: Maybe<RatingChange> }) {
  if (!change) return null;
  const gain = Math.round(change.after) - Math.round(change.before);
  return (
    <span class={gain < 0 ? "change down" : "change"}>
      {gain < 0 ? `−${-gain}` : `${gain ? "+" : "±"}${gain}`}
    </span>
  );
}

/** With `linked`, an account's name is a link to its profile. */
export function PlayerName({ player, linked }: { player: Player; linked?: boolean }) {
  const name = <bdi>{nameOf(player)}</bdi>;
  return (
    <>
      {linked && player.account ? (
        <Link to={playerPath(player.name)} class="player-link">
          {name}
        </Link>
      ) : (
        name
      )}
      <Rating {...player} />
    </>
  );
}
