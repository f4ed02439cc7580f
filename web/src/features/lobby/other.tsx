// All that a game's row leaves out: every preset and variant, days per move, each level, and the form.

import type { Game } from "../../boards/base/game";
import type { Table } from "../../net/protocol";
import { strings } from "../../strings";
import { news } from "../mine/news";
import { Levels } from "../setup/computer";
import { perMove } from "../setup/entries";
import { chosenGame, openSetup } from "../setup/opener";
import { playComputer } from "../setup/start-options";
import { nameOfTable, type Offer, offersOf } from "./offered";
import type { OpenGame } from "./open-games";
import { Tile } from "./tile";
import { words } from "./words";

const DAYS = [1, 3, 7];

interface Props {
  game: Game;
  /** The days and the computer take its variant and options. */
  usual: Table;
  openGames: OpenGame[];
  close(): void;
}

export function OtherTables({ game, usual, openGames, close }: Props) {
  const name = nameOfTable(game, usual);
  const tiles = (offers: Offer[]) => (
    <div class="tiles">
      {offers.map((offer, index) => (
        <Tile key={index} {...{ offer, openGames }} picked={close} />
      ))}
    </div>
  );
  const playLevel = async (level: number) => {
    news.set(await playComputer(usual, level));
    close();
  };
  const customise = () => {
    close();
    chosenGame.set(usual.game);
    openSetup();
  };
  return (
    <div class="stack">
      {tiles(offersOf(usual.game, game))}
      <p class="muted">{words.tableWaits}</p>
      {tiles(DAYS.map((days) => ({ name, table: { ...usual, clock: perMove(days) } })))}
      <Levels label={[strings.computer.title, name].filter(Boolean).join(" · ")} pick={playLevel} />
      <button type="button" class="button" onClick={customise}>
        {words.custom}
      </button>
    </div>
  );
}
