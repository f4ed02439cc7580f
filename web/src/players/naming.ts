// What a player is called in the page's language.

import type { Maybe, Player } from "../net/protocol";
import { strings } from "../strings";

export const nameOf = (player: Maybe<Player>) =>
  player?.computer ? strings.computer.name(player.computer) : (player?.name ?? "");

export const nameAt = ({ players }: { players: Maybe<Player>[] }, seat: number) => nameOf(players[seat]);
