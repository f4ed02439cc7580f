// The button that checks a finished game's luck.

import { useState } from "preact/hooks";
import type { Game } from "../../boards/base/game";
import { AbsentPart, onDemand } from "../../ui/on-demand";
import type { Room } from "../games/state";
import { words } from "./words";

const LuckVerdict = onDemand(async () => (await import("./verdict")).LuckVerdict, AbsentPart);

export function LuckCheck({ room, game }: { room: Room; game: Game }) {
  const [asked, setAsked] = useState(false);
  if (asked) return <LuckVerdict room={room} game={game} />;
  return (
    <button type="button" class="button" onClick={() => setAsked(true)}>
      {words.check}
    </button>
  );
}
