// A tile for each game and clock. One click seeks, and a second cancels.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { clockWords, delayWords, tableOf } from "../boards/describe";
import { games } from "../boards/registry";
import type { Session } from "../net/session";
import { Problem } from "../page/notice";
import { go, roomPath } from "../page/route";
import { useStore } from "../store";
import { strings } from "../strings";
import { Seeker } from "./seeker";

const OFFERS = [...games].map(([name, game]) => ({
  game,
  tiles: game.presets.map((preset) => ({ preset, table: tableOf(name, preset) })),
}));

export function SeekTiles({ session }: { session: Session }) {
  const seeker = useMemo(() => new Seeker(session, (room) => go(roomPath(room))), [session]);
  useLayoutEffect(() => seeker.attend(), [seeker]);
  const seeking = useStore(seeker.seeking);
  return (
    <div class="offers">
      {OFFERS.map(({ game, tiles }) => (
        <section key={game.title} class="offer card" aria-label={game.title}>
          <header class="heading">
            <div class="emblem">
              <game.Preview view={game.sample} facing={0} />
            </div>
            <h2>{game.title}</h2>
          </header>
          <div class="tiles">
            {tiles.map(({ preset, table }, index) => (
              <button
                key={index}
                type="button"
                class="tile"
                aria-pressed={seeking === table}
                onClick={() => (seeking === table ? seeker.cancel() : seeker.start(table))}
              >
                <strong>{clockWords(preset.clock)}</strong>
                <span>{seeking === table ? strings.lobby.seeking : preset.name}</span>
                <small>{seeking === table ? strings.page.cancel : delayWords(preset.clock)}</small>
              </button>
            ))}
          </div>
        </section>
      ))}
      <Problem message={useStore(seeker.problem)} />
    </div>
  );
}
