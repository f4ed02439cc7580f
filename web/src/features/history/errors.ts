// Why past games could not be read, in a player's words.

import type { Refusal } from "../../net/protocol";
import { explain, strings } from "../../strings";
import { words } from "./words";

export function explainHistory(refusal: Refusal, opponent = ""): string {
  if (refusal.key === "archive.away") return strings.game.archiveAway;
  if (refusal.key === "history.empty_span") return words.emptySpan;
  if (refusal.key === "player.unknown") return words.unknownOpponent(opponent);
  return explain(refusal);
}
