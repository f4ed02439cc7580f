// The words of reports and of the moderators' page. They are fetched with that code.

import { language } from "../../browser/preferences";
import type { Maybe, Player } from "../../net/protocol";
import { moderation as en } from "../../strings/en/moderation";
import { nameOf } from "../../strings/names";
import { moderation as uk } from "../../strings/uk/moderation";

export const words = { en, uk }[language.value];

/** No player is the operator, and one without a name is no longer known to the server. */
export const called = (player: Maybe<Player>) => (player ? nameOf(player) || words.gone : words.operator);
