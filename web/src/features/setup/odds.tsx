// The form's odds, as mine and my opponent's. They become a clock and a position once my seat is known.

import type { Game } from "../../boards/base/game";
import { withoutWords } from "../../boards/odds";
import type { GameInfo, Table } from "../../net/protocol";
import { isRealTime } from "../../net/time-control";
import { Amount, Choice, Tick } from "../../ui/fields";
import { type EnteredOdds, type Entries, MINUTES } from "./entries";
import { words } from "./words";

export interface Odds {
  /** In seconds. */
  times: { mine: number; theirs: number } | null;
  /** With the position in which each seat gives it. */
  material: { mine: boolean; positions: string[] } | null;
}

const materialOf = (entry: GameInfo, { variant }: Entries) => entry.odds[variant] ?? {};

/** Null if what was entered makes an even game. */
export function enteredOdds(entry: GameInfo, entered: Entries, { clock }: Table): Odds | null {
  if (!entered.odds) return null;
  const { minutes, material } = entered.odds;
  const seconds = (typed: string | null) =>
    typed == null ? (clock?.base ?? 0) : Math.round(Number(typed) * 60);
  const times = { mine: seconds(minutes.mine), theirs: seconds(minutes.theirs) };
  const positions = material && materialOf(entry, entered)[material.name];
  const odds = {
    times: isRealTime(clock) && Object.values(times).some((each) => each !== clock?.base) ? times : null,
    material: positions ? { mine: material.mine, positions } : null,
  };
  return odds.times || odds.material ? odds : null;
}

/** What the odds change in a request for a table. A partner has the same time as I do. */
export function oddsAt(seat: number, { times, material }: Odds, game: Game, table: Table) {
  const sides = game.sides(table);
  const bases = times && sides.map(({ colour }) => times[colour === sides[seat]?.colour ? "mine" : "theirs"]);
  return {
    rotate: false,
    ...(bases && { clock: { ...table.clock, base: Math.max(...bases), bases } }),
    ...(material && { position: material.positions[material.mine ? seat : 1 - seat] }),
  };
}

interface Props {
  entry: GameInfo;
  game: Game;
  entered: Entries;
  table: Table;
  seat: number;
  change(part: Partial<Entries>): void;
}

export function OddsFields({ entry, game, entered, table, seat, change }: Props) {
  const { odds } = entered;
  const even: EnteredOdds = { minutes: { mine: null, theirs: null }, material: null };
  const tick = (
    <Tick
      label={words.odds.title}
      checked={odds != null}
      change={(on) => change({ odds: on ? even : null })}
    />
  );
  if (!odds) return tick;
  const names = Object.keys(materialOf(entry, entered));
  const choices = [true, false].flatMap((mine) => names.map((name) => ({ name, mine })));
  const made = enteredOdds(entry, entered, table);
  const position = made && oddsAt(seat, made, game, table).position;
  const minutes = (who: "mine" | "theirs", label: string) => (
    <Amount
      label={label}
      {...MINUTES}
      value={odds.minutes[who] ?? String(Number(((table.clock?.base ?? 0) / 60).toFixed(2)))}
      change={(value) => change({ odds: { ...odds, minutes: { ...odds.minutes, [who]: value } } })}
    />
  );
  return (
    <>
      {tick}
      <div class="whole odds">
        {isRealTime(table.clock) && (
          <>
            {minutes("mine", words.odds.myMinutes)}
            {minutes("theirs", words.odds.theirMinutes)}
          </>
        )}
        {names.length > 0 && (
          <div class="whole">
            <Choice
              label={words.odds.material}
              names={[
                words.odds.even,
                ...choices.map(({ name, mine }) => words.odds[mine ? "mine" : "theirs"](withoutWords(name))),
              ]}
              chosen={
                choices.findIndex(
                  ({ name, mine }) => name === odds.material?.name && mine === odds.material.mine,
                ) + 1
              }
              choose={(index) => change({ odds: { ...odds, material: choices[index - 1] ?? null } })}
            />
          </div>
        )}
        <div class="whole outcome">
          {position && game.viewOf && (
            <div
              class="preview"
              role="img"
              aria-label={words.odds.board(game.sides(table)[seat]?.name ?? "")}
            >
              <game.Preview view={game.viewOf(position)} variant={entered.variant} facing={seat} />
            </div>
          )}
          <p class="muted">
            {isRealTime(table.clock) || names.length > 0 ? words.odds.terms : words.odds.needsClock}
          </p>
        </div>
      </div>
    </>
  );
}
