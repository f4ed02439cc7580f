// A row of tiles for each game. One click seeks, and a second cancels. A phone shows one row at a time.

import { clockWords, delayWords, tableOf } from "../boards/describe";
import { Emblem } from "../boards/emblem";
import { games } from "../boards/registry";
import type { Table } from "../net/protocol";
import { useStore } from "../store";
import { strings } from "../strings";
import { Levels } from "./computer";
import type { Seeker } from "./seeker";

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
  seeker: Seeker;
  chosen: string;
  choose(game: string): void;
  customise(game: string): void;
}

export function SeekTiles({ seeker, rated, chosen, choose, customise, challenge }: Props) {
  const offers = rated ? RATED : CASUAL;
  const seeking = useStore(seeker.seeking);
  const toggle = async (table: Table) =>
    seeking === table ? seeker.cancel() : seeker.problem.set(await seeker.start(table));
  return (
    <div class="offers card">
      <div class="switch">
        {offers.map(({ name, game }) => (
          <button key={name} type="button" aria-pressed={name === chosen} onClick={() => choose(name)}>
            <Emblem game={game} />
            {game.words.title}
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
          <Levels label={strings.computer.title} pick={(level) => challenge(name, level)} />
        </section>
      ))}
    </div>
  );
}
