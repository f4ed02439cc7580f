// The form for any table that the server offers. It keeps what was entered for each game.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../boards/base/game";
import { useStore } from "../../browser/use-store";
import type { GameInfo } from "../../net/protocol";
import { session } from "../../net/session";
import { explainInvalid, strings } from "../../strings";
import { Problem } from "../../ui/errors";
import { Choice, Tick, VERBATIM } from "../../ui/fields";
import { clocksOf, defaultEntries, type Entries, enteredTable } from "./entries";
import { rememberTable } from "./last-table";
import { enteredOdds, OddsFields, oddsAt } from "./odds";
import { chosenGame, type Opening } from "./opener";
import { RivalFields, type Rivals, seatingOf } from "./rivals";
import { useRated } from "./stakes";
import { startOptions } from "./start-options";
import { TermsFields } from "./terms";
import { words } from "./words";

export interface Offered {
  entry: GameInfo;
  game: Game;
}

interface Props extends Offered {
  offered: Offered[];
  /** A new object each time that the dialog opens. */
  opening: Opening;
  close(): void;
}

export function SetupForm({ entry, game, offered, opening, close }: Props) {
  const online = useStore(session.status) === "online";
  const [byGame, setByGame] = useState<Record<string, Entries>>({});
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const entered = byGame[entry.game] ?? defaultEntries(entry, game);
  const change = (part: Partial<Entries>) => {
    setByGame({ ...byGame, [entry.game]: { ...entered, ...part } });
    setProblem(null);
  };

  const [rivals, setRivals] = useState<Rivals>([opening.rival]);
  const [unlisted, setUnlisted] = useState(false);
  const given = useRef<string | null>(null);
  useLayoutEffect(() => {
    // A position that another page has given is meant for one game, so the form does not keep it.
    const { [given.current ?? ""]: _, ...kept } = byGame;
    const { start } = opening;
    const untimed = clocksOf(game).length - 1;
    setByGame(
      start ? { ...kept, [entry.game]: { ...defaultEntries(entry, game), ...start, clock: untimed } } : kept,
    );
    given.current = start ? entry.game : null;
    setRivals([opening.rival]);
    setProblem(null);
  }, [opening]);

  const odds = enteredOdds(entry, entered, enteredTable(entry, game, entered));
  // Material odds are a position of their own.
  const pasted = odds?.material ? "" : entered.position;
  const terms = enteredTable(entry, game, { ...entered, position: pasted });
  const sides = game.sides(terms);
  const { invited, computer } = seatingOf(rivals, sides.length);
  const position = pasted.trim() || null;
  const accounts = [session.me.value?.player, ...invited].every((player) => player?.account);
  const rateable = accounts && !computer && !position && !odds;
  const usually = useRated();
  const table = { ...terms, rated: rateable && (entered.rated ?? usually) };
  const seat = entered.seat != null && entered.seat < sides.length ? entered.seat : null;
  const order = {
    table,
    seats: sides.length,
    seat,
    position,
    odds: odds && ((mine: number) => oddsAt(mine, odds, game, table)),
    computer,
    invited,
    private: unlisted,
  };
  const starts = startOptions(order);

  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const chosen = starts[Number(event.submitter?.getAttribute("value"))];
    if (!chosen || sending) return;
    const fault = explainInvalid(event.currentTarget as HTMLFormElement);
    if (fault) return setProblem(fault);
    setSending(true);
    const refusal = await chosen.start();
    setSending(false);
    // The server names an option as the protocol does, and the form has a label for it.
    const labelled = (_: string, name: string) => words.option(game.words.options?.[name]?.label ?? name);
    setProblem(refusal?.replace(/^options\.(\w+)/, labelled) ?? null);
    if (refusal) return;
    if (!position && !odds) rememberTable(table);
    close();
  };
  return (
    <form noValidate onSubmit={submit}>
      <Choice
        label={strings.terms.game}
        names={offered.map((each) => each.game.words.title)}
        chosen={offered.findIndex((each) => each.entry === entry)}
        choose={(index) => {
          chosenGame.set(offered[index]?.entry.game ?? entry.game);
          setProblem(null);
        }}
      />
      <TermsFields {...{ entry, game, entered, change }} />
      <Choice
        label={strings.terms.seat}
        names={[words.random, ...sides.map(({ name }) => name)]}
        chosen={seat == null ? 0 : seat + 1}
        choose={(index) => change({ seat: index ? index - 1 : null })}
      />
      <RivalFields
        rivals={rivals}
        seats={sides.length}
        change={(next) => {
          setRivals(next);
          setProblem(null);
        }}
      />
      {session.me.value?.player.account && (
        <Tick
          label={strings.terms.rated}
          checked={table.rated}
          disabled={!rateable}
          change={(rated) => change({ rated })}
        />
      )}
      {(!computer || invited.length > 0) && (
        <Tick
          label={strings.terms.private}
          title={words.privateWhy}
          checked={unlisted}
          change={setUnlisted}
        />
      )}
      <OddsFields {...{ entry, game, entered, table, change }} seat={seat ?? 0} />
      {entry.position && !odds?.material && (
        <label class="whole">
          <span>{words.position}</span>
          <input
            placeholder={entry.position}
            {...VERBATIM}
            maxLength={2000}
            value={entered.position}
            onInput={(event) => change({ position: event.currentTarget.value })}
          />
        </label>
      )}
      <div class="whole submit">
        <Problem message={problem} />
        {starts.map(({ label, obstacle }, index) => (
          <button
            key={label}
            type="submit"
            class={index === 0 ? "button primary" : "button"}
            value={index}
            disabled={!online || Boolean(obstacle)}
          >
            {label}
          </button>
        ))}
        <p class="muted">
          {online
            ? (starts.find(({ obstacle }) => obstacle)?.obstacle ??
              (unlisted && invited.length > 0 ? words.privateWhy : null))
            : strings.page.notConnected}
        </p>
      </div>
    </form>
  );
}
