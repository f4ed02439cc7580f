// A row of tiles for each game. A click adds a table to my seek, or takes it out. A phone shows one row at a time.

import { clockWords, delayWords, tableOf } from "../boards/describe";
import { Emblem } from "../boards/emblem";
import { games } from "../boards/registry";
import { news } from "../mine/news";
import type { Table } from "../net/protocol";
import { useStore } from "../store";
import { strings } from "../strings";
import { catalogue } from "./catalogue";
import { Levels, lastLevel } from "./computer";
import { DayTiles } from "./days";
import type { Opening } from "./openings";
import { seeker } from "./seeker";
import { chosenGame, openSetup } from "./setup/opener";
import { Waiting } from "./waiting-count";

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
  openings: Opening[];
}

const heads = (openings: Opening[]) =>
  new Set(openings.flatMap(({ players }) => players.map(({ id }) => id))).size;

export function SeekTiles({ rated, openings, challenge }: Props) {
  const offers = rated ? RATED : CASUAL;
  const chosen = useStore(chosenGame);
  useStore(seeker.tables);
  useStore(catalogue);
  const byTable = new Map<string, Opening[]>();
  for (const opening of openings.filter(({ table }) => !table.position)) {
    const key = catalogue.keyOf(opening.table);
    byTable.set(key, [...(byTable.get(key) ?? []), opening]);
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
            <Waiting count={heads(openings.filter(({ table }) => table.game === name))} />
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
                <span>{seeker.has(table) ? strings.lobby.seeking : preset.name}</span>
                <small>{seeker.has(table) ? strings.page.cancel : delayWords(preset.clock)}</small>
                <Waiting count={waitingFor(table)} />
              </button>
            ))}
            <button type="button" class="tile custom" onClick={() => customise(name)}>
              {strings.lobby.custom}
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
