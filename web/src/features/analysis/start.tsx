// The ways to another start: a variant, a match's length, or a pasted position.

import { useState } from "preact/hooks";
import type { Game, Terms } from "../../boards/base/game";
import type { Maybe } from "../../net/protocol";
import { session } from "../../net/session";
import { Problem } from "../../ui/errors";
import { Choice, VERBATIM } from "../../ui/fields";
import { go, Link } from "../../ui/router";
import { words as setupWords } from "../setup/words";
import { analysisPath } from "./address";
import { reasonOf } from "./use-study";
import { words } from "./words";

const LENGTHS = Array.from({ length: 25 }, (_, index) => index + 1);

/** Goes to its board, or resolves to the server's reason. */
export async function openPosition(name: string, { variant, options }: Terms, position: string) {
  const asked = { t: "analyse", game: name, position, lines: 0 } as const;
  let answer = await session.ask({ ...asked, variant, options });
  // A position may bring a variant or a match of its own.
  if (answer.t === "error" && answer.key?.startsWith("position.other_")) answer = await session.ask(asked);
  if (answer.t === "error") return reasonOf(answer);
  go(analysisPath(name, { ...answer, position: answer.position ?? position }));
  return null;
}

export function TermsChoice({
  game,
  terms,
  change,
}: {
  game: Game;
  terms: Terms;
  change(terms: Terms): void;
}) {
  const { variant, options } = terms;
  const variants = Object.entries(game.words.variants ?? {});
  // Each variant has its own custom about the cube.
  const { cube: _, ...kept } = options ?? {};
  return (
    <>
      {variants.length > 1 && (
        <Choice
          label={setupWords.variant}
          names={variants.map(([, title]) => title)}
          chosen={variants.findIndex(([name]) => name === variant)}
          choose={(index) => change({ variant: variants[index]?.[0], options: kept })}
        />
      )}
      {game.hasCube && (
        <Choice
          label={game.words.options?.points?.label ?? ""}
          names={LENGTHS.map(String)}
          chosen={LENGTHS.indexOf(Number(options?.points))}
          choose={(index) => change({ variant, options: { ...options, points: index + 1 } })}
        />
      )}
    </>
  );
}

/** It shows the board's position, to be copied or replaced. */
export function PositionField({
  name,
  terms,
  position,
}: {
  name: string;
  terms: Terms;
  position: Maybe<string>;
}) {
  const [typed, setTyped] = useState<{ over: Maybe<string>; text: string; problem?: string | null } | null>(
    null,
  );
  const entry = typed && typed.over === position ? typed : { over: position, text: position ?? "" };
  const submit = async (event: Event) => {
    event.preventDefault();
    const problem = await openPosition(name, terms, entry.text);
    setTyped(problem ? { ...entry, problem } : null);
  };
  return (
    <form class="stack pasting" onSubmit={submit}>
      <div class="field-row">
        <input
          aria-label={words.paste}
          placeholder={words.paste}
          {...VERBATIM}
          maxLength={2000}
          value={entry.text}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => setTyped({ over: position, text: currentTarget.value })}
        />
        <button type="submit" class="button">
          {words.open}
        </button>
      </div>
      <Problem message={entry.problem} />
      <Link to="/import" class="link">
        {words.toImport}
      </Link>
    </form>
  );
}
