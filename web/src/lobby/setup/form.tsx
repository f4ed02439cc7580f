// The form for any table that the server offers. It keeps what was entered for each game.

import { useState } from "preact/hooks";
import { clockWords, delayWords, joinWords, variantWords } from "../../boards/describe";
import type { Game } from "../../boards/game";
import type { Catalogued } from "../../net/protocol";
import { Problem } from "../../page/notice";
import { strings } from "../../strings";
import { Amount, Choice, OptionField } from "./fields";
import type { Order, Way } from "./ways";
import { clocksOf, firstWish, type Wish, wishedTable } from "./wish";

const words = strings.setup;
const CUSTOM_CLOCK = ["minutes", "increment", "delay"] as const;

export interface Offered {
  entry: Catalogued;
  game: Game;
}

interface Props extends Offered {
  offered: Offered[];
  ways: Way[];
  online: boolean;
  choose(game: string): void;
  close(): void;
}

export function SetupForm({ entry, game, offered, ways, online, choose, close }: Props) {
  const [wishes, setWishes] = useState<Record<string, Wish>>({});
  const [asking, setAsking] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const wish = wishes[entry.game] ?? firstWish(entry, game);
  const change = (part: Partial<Wish>) => {
    setWishes({ ...wishes, [entry.game]: { ...wish, ...part } });
    setProblem(null);
  };

  const table = wishedTable(entry, game, wish);
  const clocks = clocksOf(game);
  const sides = game.sides(table);
  const seat = wish.seat != null && wish.seat < sides.length ? wish.seat : null;
  const order: Order = { table, seats: sides.length, seat, position: wish.position.trim() || null };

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
          chosen={entry.variants.indexOf(wish.variant)}
          choose={(index) => change({ variant: entry.variants[index] ?? wish.variant })}
        />
      )}
      {Object.entries(entry.options).map(([name, range]) => (
        <OptionField
          key={`${entry.game} ${name}`}
          {...{ name, range }}
          glossary={game.words}
          value={wish.options[name] ?? range.default}
          change={(value) => change({ options: { ...wish.options, [name]: value } })}
        />
      ))}
      <Choice
        label={words.clock}
        names={[...clocks.map((clock) => joinWords(clockWords(clock), delayWords(clock))), words.custom]}
        chosen={wish.clock}
        choose={(clock) => change({ clock })}
      />
      <Choice
        label={words.seat}
        names={[words.random, ...sides.map(({ name }) => name)]}
        chosen={seat == null ? 0 : seat + 1}
        choose={(index) => change({ seat: index ? index - 1 : null })}
      />
      {wish.clock === clocks.length && (
        <div class="whole thirds">
          {CUSTOM_CLOCK.map((part) => (
            <Amount
              key={part}
              label={words[part]}
              min={0}
              max={180}
              {...(part === "minutes" && { step: "any" as const })}
              value={wish.custom[part]}
              change={(value) => change({ custom: { ...wish.custom, [part]: value } })}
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
            value={wish.position}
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
