// The pages of puzzles: one after another in a game, a single one by its address, and those of one room.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { variantWords } from "../../boards/describe";
import { games } from "../../boards/registry";
import { StoredValue } from "../../browser/stored";
import { useStore } from "../../browser/use-store";
import type { Posed } from "../../net/generated/answers";
import type { Refusal } from "../../net/protocol";
import { explain, strings } from "../../strings";
import { Problem } from "../../ui/errors";
import { Choice, Tick } from "../../ui/fields";
import { Link, reviewPath } from "../../ui/router";
import { useTitle } from "../../ui/title";
import { catalogue } from "../games/catalogue";
import { words as setupWords } from "../setup/words";
import { useAnswer, usePuzzlesOf } from "./asked";
import { PuzzleTable } from "./table";
import { words } from "./words";

const GAMES = ["chess", "draughts", "backgammon"];
const lastGame = new StoredValue("puzzle-game", (stored) => GAMES.find((each) => each === stored) ?? "chess");
const lastVariant = new StoredValue("puzzle-variant", (stored) => stored ?? "");

function Tabs({ game }: { game: string | undefined }) {
  return (
    <nav class="tabs" aria-label={strings.terms.game}>
      {GAMES.map((name) => (
        <Link key={name} to={`/puzzles/${name}`} current={name === game}>
          {games.get(name)?.words.title}
        </Link>
      ))}
    </nav>
  );
}

interface Props {
  answer: Posed | Refusal | undefined;
  heading: ComponentChildren;
  onward: ComponentChildren;
  /** Said in place of a puzzle. */
  note?: string | undefined;
  children?: ComponentChildren;
}

function Screen({ answer, note, children, ...parts }: Props) {
  useTitle(words.title);
  const game = answer?.t === "ok" && games.get(answer.game);
  if (game)
    return (
      <PuzzleTable key={answer.puzzle} posed={answer} {...{ game, ...parts }}>
        {children}
      </PuzzleTable>
    );
  if (!answer && !note) return <main aria-busy="true" aria-label={strings.page.loading} />;
  return (
    <main class="page narrow no-puzzle">
      <header>
        <h1>{words.title}</h1>
        {parts.heading}
      </header>
      {note ? <p class="empty">{note}</p> : answer?.t === "error" && <Problem message={explain(answer)} />}
      {children}
    </main>
  );
}

export function PuzzlesPage({ name }: { name: string }) {
  useEffect(() => void catalogue.load(), []);
  const [game] = useState(name || lastGame.value);
  useEffect(() => lastGame.set(game), []);
  const listed = useStore(catalogue);
  return (
    listed && <Training {...{ game }} variants={listed.find((each) => each.game === game)?.variants ?? []} />
  );
}

function Training({ game, variants }: { game: string; variants: string[] }) {
  const [round, setRound] = useState(0);
  const [own, setOwn] = useState(false);
  const chosen = Math.max(0, variants.indexOf(useStore(lastVariant)));
  // With no variant named, my mistakes come from all that share the game's rating.
  const variant = chosen ? variants[chosen] : null;
  const answer = useAnswer({ t: "puzzle", game, variant, own }, round);
  const board = games.get(game);
  return (
    <Screen
      answer={answer}
      heading={<Tabs game={game} />}
      note={answer?.t === "error" && answer.key === "puzzle.none" ? words.noneOwn : undefined}
      onward={
        <button type="button" class="button primary" onClick={() => setRound(round + 1)}>
          {words.next}
        </button>
      }
    >
      <div class="puzzle-wishes">
        {board && variants.length > 1 && (
          <Choice
            label={setupWords.variant}
            names={variants.map((each) => variantWords(board, each))}
            chosen={chosen}
            choose={(index) => lastVariant.set(variants[index] ?? "")}
          />
        )}
        <Tick label={words.onlyOwn} checked={own} change={setOwn} />
      </div>
    </Screen>
  );
}

export function OnePuzzle({ id }: { id: string }) {
  const answer = useAnswer({ t: "puzzle", puzzle: id });
  const game = answer?.t === "ok" ? answer.game : "";
  return (
    <Screen
      answer={answer}
      heading={<Tabs game={game} />}
      onward={
        <Link to={`/puzzles/${game}`} class="button primary">
          {words.next}
        </Link>
      }
    />
  );
}

export function RoomPuzzles({ room }: { room: string }) {
  const ids = usePuzzlesOf(room);
  const [index, setIndex] = useState(0);
  const back = (
    <Link to={reviewPath(room)} class="button primary">
      {words.backToReview}
    </Link>
  );
  const id = ids?.[index];
  if (!ids || !id)
    return (
      <Screen answer={undefined} heading={null} onward={null} note={ids ? words.noneOfGame : words.making}>
        {back}
      </Screen>
    );
  const next = (
    <button type="button" class="button primary" onClick={() => setIndex(index + 1)}>
      {words.next}
    </button>
  );
  const heading = (
    <p class="of-room">
      <Link to={reviewPath(room)} class="link">
        {words.backToReview}
      </Link>
      <span class="muted">{words.number(index + 1, ids.length)}</span>
    </p>
  );
  return <Named key={id} {...{ id, heading }} onward={index + 1 < ids.length ? next : back} />;
}

function Named({ id, ...parts }: { id: string } & Pick<Props, "heading" | "onward">) {
  return <Screen answer={useAnswer({ t: "puzzle", puzzle: id })} {...parts} />;
}
