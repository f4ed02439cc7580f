// A player as the page names them, with their rating and its change.

import type { ComponentChildren } from "preact";
import type { Maybe, Player, RatingChange } from "../../net/protocol";
import { session } from "../../net/session";
import { strings } from "../../strings";
import { nameOf } from "../../strings/names";
import { Name } from "../../ui/name";
import { Link, playerPath } from "../../ui/router";
import { shownPlayer } from "./shown-player";

export function Rating({ rating, provisional }: Pick<Player, "rating" | "provisional">) {
  if (rating == null) return null;
  return (
    <span class="rating" title={provisional ? strings.player.provisional : undefined}>
      {Math.round(rating)}
      {provisional && "?"}
    </span>
  );
}

export function Change({ change }: { change: Maybe<Pick<RatingChange, "before" | "after">> }) {
  if (!change) return null;
  const gain = Math.round(change.after) - Math.round(change.before);
  return (
    <span class={gain < 0 ? "change down" : "change"}>
      {gain < 0 ? `−${-gain}` : `${gain ? "+" : "±"}${gain}`}
    </span>
  );
}

export const BotTag = () => (
  <span class="tag" title={strings.player.isBot}>
    {strings.player.bot}
  </span>
);

/** A name that opens the dialog about a person who can be reached. My own leads to my profile. */
export function NameButton({ player, children }: { player: Player; children: ComponentChildren }) {
  const mine = session.me.value?.player.id === player.id;
  if (mine && player.account) {
    return (
      <Link to={playerPath(player.name)} class="player-link">
        {children}
      </Link>
    );
  }
  // The players of an imported game are only names.
  if (mine || player.computer || player.erased || player.by_name || player.id.startsWith("seat-"))
    return <>{children}</>;
  return (
    <button type="button" class="player-link" aria-haspopup="dialog" onClick={() => shownPlayer.set(player)}>
      {children}
    </button>
  );
}

export function PlayerName({ player, linked }: { player: Player; linked?: boolean }) {
  const name = player.erased ? (
    <i class="muted" title={strings.player.erased}>
      {nameOf(player)}
    </i>
  ) : (
    <Name text={nameOf(player)} />
  );
  return (
    <>
      {linked ? <NameButton player={player}>{name}</NameButton> : name}
      {player.bot && <BotTag />}
      <Rating {...player} />
    </>
  );
}

export function PlayerNames({ players }: { players: Player[] }) {
  return (
    <p class="rivals">
      {players.map((player) => (
        <span key={player.id} class="player">
          <PlayerName player={player} linked />
        </span>
      ))}
    </p>
  );
}
