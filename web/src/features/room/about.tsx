// What is being played and who watches, with the rules, the export and the position a click away.

import { useState } from "preact/hooks";
import type { Game } from "../../boards/base/game";
import { tableWords } from "../../boards/describe";
import { Opening } from "../../boards/opening";
import { ratings } from "../../boards/ratings";
import { addressOf } from "../../browser/site";
import { strings } from "../../strings";
import { CopyButton } from "../../ui/copy";
import { CopyEmbed } from "../../ui/copy-embed";
import { Dialog } from "../../ui/dialog";
import { roomPath } from "../../ui/router";
import { ShareButton } from "../../ui/share-button";
import type { Room } from "../games/state";
import { Lessons } from "../rules/page";
import { words } from "./words";

export function About({ shown, game, spectators }: { shown: Room; game: Game; spectators: number }) {
  // The rules open in a dialog, since a player who went to another page would count as away.
  const [reading, setReading] = useState(false);
  const origin = [shown.event, shown.date].filter(Boolean).join(" · ");
  const position = game.positionOf?.(shown);
  return (
    <section class="about-game card">
      <div>
        <h1>{tableWords(game, shown)}</h1>
        {origin && <p class="muted">{origin}</p>}
        <Opening game={game} progress={shown} />
        {spectators > 0 && <small class="muted">{strings.game.spectators(spectators)}</small>}
      </div>
      <div class="links">
        <ShareButton path={roomPath(shown.room)} />
        <button type="button" class="link" onClick={() => setReading(true)}>
          {strings.rules.title}
        </button>
        <a class="link" href={addressOf(`/api/rooms/${shown.room}/export`)} download>
          {words.download}
        </a>
        {position && <CopyButton class="link" text={position} label={words.copyPosition} />}
        <CopyEmbed path={roomPath(shown.room)} width={400} />
      </div>
      <Dialog
        class="reading"
        title={strings.rules.of(ratings.get(shown.variant)?.title ?? game.words.title)}
        open={reading}
        close={() => setReading(false)}
      >
        {reading && <Lessons game={game} variant={shown.variant} />}
      </Dialog>
    </section>
  );
}
