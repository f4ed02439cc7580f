// A row of tiles for each game. A click adds a table to my seek, or takes it out. A phone shows one row at a time.

import { clockWords, delayWords, tableOf } from "../../boards/describe";
import { Emblem } from "../../boards/pictures";
import { games } from "../../boards/registry";
import { useStore } from "../../browser/use-store";
import type { Table } from "../../net/protocol";
import { strings } from "../../strings";
import { catalogue } from "../games/catalogue";
import { news } from "../mine/news";
import { Levels, lastLevel } from "../setup/computer";
import { chosenGame, openSetup } from "../setup/opener";
import { seeker } from "../setup/seeker";
import { DayTiles } from "./days";
import type { OpenGame } from "./open-games";
import { Waiting } from "./waiting-count";
import { words } from "./words";

const offersOf = (rated: boolean) =>
  [...games].map(([name, game]) => ({
    name,
    game,
    tiles: game.presets.map((preset) => ({ preset, table: { ...tableOf(name, preset), rated } })),
  }));

const [CASUAL, RATED] = [offersOf(false), offersOf(true)];

interface Props {
  rated: boolean;
  challenge(game: string, level: number): void;
  openGames: OpenGame[];
}

const heads = (openGames: OpenGame[]) =>
  new Set(openGames.flatMap(({ players }) => players.map(({ id }) => id))).size;

export function SeekTiles({ rated, openGames, challenge }: Props) {
  const offers = rated ? RATED : CASUAL;
  const chosen = useStore(chosenGame);
  useStore(seeker.tables);
  useStore(catalogue);
  const byTable = new Map<string, OpenGame[]>();
  for (const openGame of openGames.filter(({ table }) => !table.position)) {
    const key = catalogue.keyOf(openGame.table);
    byTable.set(key, [...(byTable.get(key) ?? []), openGame]);
  }
  const waitingFor = (table: Table) => heads(byTable.get(catalogue.keyOf(table)) ?? []);
  const toggle = async (table: Table) =>
    news.set(await (seeker.has(table) ? seeker.remove(table) : seeker.add(table)));
  const customise = (game: string, level?: number) => {
    chosenGame.set(game);
    openSetup(level);
  };
  return (
    <div class="offers card">
      <div class="switch">
        {offers.map(({ name, game }) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === chosen}
            onClick={() => chosenGame.set(name)}
          >
            <Emblem game={game} />
            {game.words.title}
            <Waiting count={heads(openGames.filter(({ table }) => table.game === name))} />
          </button>
        ))}
      </div>
      {offers.map(({ name, game, tiles }) => (
        <section key={name} class={name === chosen ? "offer chosen" : "offer"} aria-label={game.words.title}>
          <header class="heading">
            <Emblem game={game} />
            <h2>{game.words.title}</h2>
          </header>
          <div class="tiles">
            {tiles.map(({ preset, table }, index) => (
              <button
                key={index}
                type="button"
                class="tile"
                aria-pressed={seeker.has(table)}
                onClick={() => toggle(table)}
              >
                <strong>{clockWords(preset.clock)}</strong>
                <span>{seeker.has(table) ? words.seeking : preset.name}</span>
                <small>{seeker.has(table) ? strings.page.cancel : delayWords(preset.clock)}</small>
                <Waiting count={waitingFor(table)} />
              </button>
            ))}
            <button type="button" class="tile custom" onClick={() => customise(name)}>
              {words.custom}
            </button>
          </div>
          <DayTiles game={name} {...{ rated, waitingFor }} />
          <Levels
            label={strings.computer.title}
            levels={[Number(lastLevel(name).value)]}
            pick={(level) => challenge(name, level)}
            more={() => customise(name, Number(lastLevel(name).value))}
          />
        </section>
      ))}
    </div>
  );
}
