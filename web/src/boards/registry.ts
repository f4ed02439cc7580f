// The games that this client can show, by their names in the protocol.

import { backgammon } from "./backgammon";
import type { Game } from "./base/game";
import { chess } from "./chess";
import { dominoes } from "./dominoes";
import { draughts } from "./draughts";

// The cast is safe: the server pairs each view with its game's name, so a board is only ever given its own kind.
export const games = new Map(Object.entries({ chess, backgammon, draughts, dominoes })) as Map<string, Game>;

/** Pairs each room or table with its game, leaving out any that this client has no board for. */
export function showable<T extends { game: string }>(rooms: T[]) {
  return rooms.flatMap((room) => {
    const game = games.get(room.game);
    return game ? [{ room, game }] : [];
  });
}
