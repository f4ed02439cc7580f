// What the moderators' pages call a player.

import type { Maybe, Player } from "../../net/protocol";
import { nameOf } from "../../strings/names";
import { words } from "./words";

/** No player is the operator, and one without a name is no longer known to the server. */
export const called = (player: Maybe<Player>) => (player ? nameOf(player) || words.gone : words.operator);
