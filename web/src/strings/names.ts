// What a player is called in the page's language.

import type { Maybe, Player } from "../net/protocol";
import { strings } from "./.";
import { GUEST_NAME } from "./guest-name";

export function nameOf(player: Maybe<Player>): string {
  if (player?.erased) return strings.player.anonymous;
  if (!player?.computer)
    return player?.name.replace(GUEST_NAME, (_, number) => strings.player.guest(number)) ?? "";
  // The server numbers the computers of a table that has several.
  const number = /^Computer (\d)/.exec(player.name)?.[1];
  return number ? strings.computer.numbered(number, player.computer) : strings.computer.name(player.computer);
}

export const nameAt = ({ players }: { players: Maybe<Player>[] }, seat: number) => nameOf(players[seat]);
