// The ways to start a game: a row for each game, and the button that opens the form.

import { useState } from "preact/hooks";
import type { Game } from "../../boards/base/game";
import { variantWords } from "../../boards/describe";
import { Emblem } from "../../boards/pictures";
import { games } from "../../boards/registry";
import { strings } from "../../strings";
import { Dialog } from "../../ui/dialog";
import { Once } from "../../ui/once";
import { news } from "../mine/news";
import { lastLevel } from "../setup/computer";
import { lastTable } from "../setup/last-table";
import { openSetup } from "../setup/opener";
import { Stakes } from "../setup/stakes";
import { playComputer } from "../setup/start-options";
import { useRow, variantsOf } from "./offered";
import type { OpenGame } from "./open-games";
import { OtherTables } from "./other";
import { Tile } from "./tile";
import { words } from "./words";

export function Start({ openGames }: { openGames: OpenGame[] }) {
  return (
    <section class="start" aria-label={words.play}>
      <header>
        <h2>{words.play}</h2>
        <Stakes />
        <button type="button" class="button primary" onClick={() => openSetup()}>
          {words.friend}
        </button>
      </header>
      <div class="offers card">
        {[...games].map(([name, game]) => (
          <GameRow key={name} {...{ name, game, openGames }} />
        ))}
      </div>
    </section>
  );
}

function GameRow({ name, game, openGames }: { name: string; game: Game; openGames: OpenGame[] }) {
  const [open, setOpen] = useState(false);
  const offers = useRow(name, game);
  const usual = lastTable(name) ?? offers[0]?.table ?? { game: name };
  const unusual = usual.variant !== variantsOf(name)[0] && usual.variant;
  const close = () => setOpen(false);
  return (
    <section class="offer" aria-label={game.words.title}>
      <header>
        <Emblem game={game} />
        <h3>{game.words.title}</h3>
      </header>
      <div class="tiles">
        {offers.map((offer, index) => (
          <Tile key={index} {...{ offer, openGames }} />
        ))}
      </div>
      <Once class="tile computer" act={async () => news.set(await playComputer(usual))}>
        {strings.computer.title}
        <small>
          {unusual ? variantWords(game, unusual) : strings.computer.level(Number(lastLevel(name).value))}
        </small>
      </Once>
      <button type="button" class="tile others" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {words.other}
      </button>
      <Dialog class="other-tables" title={game.words.title} {...{ open, close }}>
        {open && <OtherTables {...{ game, usual, openGames, close }} />}
      </Dialog>
    </section>
  );
}
