// The name of the opening that a game is in. The list is fetched only for a game that has begun.

import { useImported } from "../ui/on-demand";
import type { Game, Progress } from "./base/game";

const none = async () => undefined;

export function Opening({ game, progress }: { game: Game; progress: Progress<unknown> }) {
  const begun = progress.plays.length > 0 || progress.position != null;
  const name = useImported<((progress: Progress<unknown>) => string | undefined) | undefined>(
    (begun && game.openings) || none,
  ).imported?.(progress);
  return name ? <small class="opening muted">{name}</small> : null;
}
