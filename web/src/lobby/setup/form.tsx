// The form for any table that the server offers. It keeps what was entered for each game.

import { useState } from "preact/hooks";
import { clockWords, delayWords, joinWords, variantWords } from "../../boards/describe";
import type { Game } from "../../boards/game";
import type { GameInfo } from "../../net/protocol";
import type { Session } from "../../net/session";
import { Problem } from "../../page/notice";
import { strings } from "../../strings";
import { LEVELS } from "../computer";
import type { Seeker } from "../seeker";
import { useRated } from "../stakes";
import { clocksOf, defaultEntries, type Entries, enteredTable } from "./entries";
import { Amount, Choice, OptionField } from "./fields";
import { type Order, waysToStart } from "./ways";

const words = strings.setup;
const CUSTOM_CLOCK = ["minutes", "increment", "delay"] as const;

export interface Offered {
  entry: GameInfo;
  game: Game;
}

interface Props extends Offered {
  offered: Offered[];
  session: Session;
  seeker: Seeker;
  online: boolean;
  choose(game: string): void;
  close(): void;
}

export function SetupForm({ entry, game, offered, session, seeker, online, choose, close }: Props) {
  const [byGame, setByGame] = useState<Record<string, Entries>>({});
  const [asking, setAsking] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const entered = byGame[entry.game] ?? defaultEntries(entry, game);
  const change = (part: Partial<Entries>) => {
    setByGame({ ...byGame, [entry.game]: { ...entered, ...part } });
    setProblem(null);
  };

  const [computer, setComputer] = useState<number | null>(null);
  const position = entered.position.trim() || null;
  const rateable = Boolean(session.me.value?.player.account) && !computer && !position;
  const usually = useRated(session);
  const table = { ...enteredTable(entry, game, entered), rated: rateable && (entered.rated ?? usually) };
  const clocks = clocksOf(game);
  const sides = game.sides(table);
  const seat = entered.seat != null && entered.seat < sides.length ? entered.seat : null;
  const order: Order = { table, seats: sides.length, seat, position, computer };
  const ways = waysToStart(session, seeker, order);

  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const way = ways[Number(event.submitter?.getAttribute("value"))];
    if (!way || asking) return;
    setAsking(true);
    const refusal = await way.start(order);
    setAsking(false);
    // The server names an option as the protocol does, and the form has a label for it.
    const labelled = (_: string, name: string) => words.option(game.words.options?.[name]?.label ?? name);
    setProblem(refusal?.replace(/^options\.(\w+)/, labelled) ?? null);
    if (!refusal) close();
  };
  return (
    <form onSubmit={submit}>
      <Choice
        label={words.game}
        names={offered.map((each) => each.game.words.title)}
        chosen={offered.findIndex((each) => each.entry === entry)}
        choose={(index) => {
          choose(offered[index]?.entry.game ?? entry.game);
          setProblem(null);
        }}
      />
      {entry.variants.length > 1 && (
        <Choice
          label={words.variant}
          names={entry.variants.map((variant) => variantWords(game, variant))}
          chosen={entry.variants.indexOf(entered.variant)}
          choose={(index) => change({ variant: entry.variants[index] ?? entered.variant })}
        />
      )}
      {Object.entries(entry.options).map(([name, range]) => (
        <OptionField
          key={`${entry.game} ${name}`}
          {...{ name, range }}
          glossary={game.words}
          value={entered.options[name] ?? range.default}
          change={(value) => change({ options: { ...entered.options, [name]: value } })}
        />
      ))}
      <Choice
        label={words.clock}
        names={[...clocks.map((clock) => joinWords(clockWords(clock), delayWords(clock))), words.custom]}
        chosen={entered.clock}
        choose={(clock) => change({ clock })}
      />
      <Choice
        label={words.seat}
        names={[words.random, ...sides.map(({ name }) => name)]}
        chosen={seat == null ? 0 : seat + 1}
        choose={(index) => change({ seat: index ? index - 1 : null })}
      />
      <Choice
        label={words.opponent}
        names={[words.person, ...LEVELS.map(strings.computer.name)]}
        chosen={computer ?? 0}
        choose={(level) => setComputer(level || null)}
      />
      {session.me.value?.player.account && (
        <label class="tick">
          <input
            type="checkbox"
            disabled={!rateable}
            checked={table.rated}
            onChange={(event) => change({ rated: event.currentTarget.checked })}
          />
          {strings.lobby.rated}
        </label>
      )}
      {entered.clock === clocks.length && (
        <div class="whole thirds">
          {CUSTOM_CLOCK.map((part) => (
            <Amount
              key={part}
              label={words[part]}
              min={0}
              max={180}
              {...(part === "minutes" && { step: "any" as const })}
              value={entered.custom[part]}
              change={(value) => change({ custom: { ...entered.custom, [part]: value } })}
            />
          ))}
        </div>
      )}
      {entry.position && (
        <label class="whole">
          <span>{words.position}</span>
          <input
            placeholder={entry.position}
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            maxLength={2000}
            value={entered.position}
            onInput={(event) => change({ position: event.currentTarget.value })}
          />
        </label>
      )}
      <div class="whole ways">
        <Problem message={problem} />
        {ways.map(({ label, obstacle }, index) => (
          <button
            key={label}
            type="submit"
            class={index === 0 ? "button primary" : "button"}
            value={index}
            disabled={!online || Boolean(obstacle?.(order))}
          >
            {label}
          </button>
        ))}
        <p class="muted">
          {online ? ways.map(({ obstacle }) => obstacle?.(order)) : strings.page.notConnected}
        </p>
      </div>
    </form>
  );
}
