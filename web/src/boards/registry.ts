// The games that this client can show, by their names in the protocol.

import { backgammon } from "./backgammon";
import { chess } from "./chess";
import { dominoes } from "./dominoes";
import { draughts } from "./draughts";
import type { Game } from "./game";

// The server pairs each view with its game's name, so a board is only ever given its own kind.
export const games = new Map(Object.entries({ chess, backgammon, draughts, dominoes })) as Map<string, Game>;
