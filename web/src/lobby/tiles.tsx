// A row of tiles for each game. One click seeks, and a second cancels. A phone shows one row at a time.

import { clockWords, delayWords, tableOf } from "../boards/describe";
import type { Game } from "../boards/game";
import { games } from "../boards/registry";
import type { Table } from "../net/protocol";
import { useStore } from "../store";
import { strings } from "../strings";
import type { Seeker } from "./seeker";

const OFFERS = [...games].map(([name, game]) => ({
  name,
  game,
  tiles: game.presets.map((preset) => ({ preset, table: tableOf(name, preset) })),
}));

function Emblem({ game }: { game: Game }) {
  return (
    <div class="emblem">
      <game.Preview view={game.sample({})} facing={0} />
    </div>
  );
}

interface Props {
  seeker: Seeker;
  chosen: string;
  choose(game: string): void;
  customise(game: string): void;
}

export function SeekTiles({ seeker, chosen, choose, customise }: Props) {
  const seeking = useStore(seeker.seeking);
  const toggle = async (table: Table) =>
    seeking === table ? seeker.cancel() : seeker.problem.set(await seeker.start(table));
  return (
    <div class="offers card">
      <div class="switch">
        {OFFERS.map(({ name, game }) => (
          <button key={name} type="button" aria-pressed={name === chosen} onClick={() => choose(name)}>
            <Emblem game={game} />
            {game.words.title}
          </button>
        ))}
      </div>
      {OFFERS.map(({ name, game, tiles }) => (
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
                aria-pressed={seeking === table}
                onClick={() => toggle(table)}
              >
                <strong>{clockWords(preset.clock)}</strong>
                <span>{seeking === table ? strings.lobby.seeking : preset.name}</span>
                <small>{seeking === table ? strings.page.cancel : delayWords(preset.clock)}</small>
              </button>
            ))}
            <button type="button" class="tile custom" onClick={() => customise(name)}>
              {strings.lobby.custom}
            </button>
          </div>
        </section>
      ))}
    </div>
  );
}
