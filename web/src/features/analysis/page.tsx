// The analysis board for a start or a position. A finished game's is its review.

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Game } from "../../boards/base/game";
import { progressAt } from "../../boards/free-board";
import { GameTabs } from "../../boards/game-tabs";
import { Opening } from "../../boards/opening";
import { games } from "../../boards/registry";
import { Swatch } from "../../boards/swatch";
import { useStore } from "../../browser/use-store";
import { session } from "../../net/session";
import { joinWords, strings } from "../../strings";
import { Problem } from "../../ui/errors";
import { useImported } from "../../ui/on-demand";
import { go, Link, query } from "../../ui/router";
import { useTitle } from "../../ui/title";
import { ReplayBar } from "../room/replay-bar";
import { analysisPath, type Start, startIn, useAddress } from "./address";
import { StudyBoard, useSeen } from "./board";
import { PositionEditor } from "./editor";
import { Lines } from "./lines";
import { Moves, textOf } from "./moves";
import { PositionField, TermsChoice } from "./start";
import { PlayFromHere, Tools } from "./tools";
import { keptTree, type Origin, type Stop, stopAt } from "./tree";
import { useEngine } from "./use-engine";
import { reasonOf, useStudy } from "./use-study";
import { words } from "./words";
import "./analysis.css";

const noEditor = async () => undefined;

export function AnalysisPage({ name }: { name: string }) {
  const search = useStore(query);
  const game = games.get(name);
  useTitle(words.title);
  if (!game?.editor) {
    return (
      <main class="page narrow">
        <GameTabs section="analysis" game={name} />
        <div class="empty">
          <h1>{words.title}</h1>
          <p>{words.needsGame}</p>
          <Link to="/games" class="button primary">
            {words.myGames}
          </Link>
        </div>
      </main>
    );
  }
  const start = startIn(game, search);
  return <Loaded key={analysisPath(name, start)} {...{ name, game, start }} />;
}

function Loaded({ name, game, start }: { name: string; game: Game; start: Start }) {
  const origin = useMemo(() => ({ game: name, ...start }), []);
  const [root, setRoot] = useState<Stop | string | null>(null);
  useEffect(() => {
    session.askAcrossConnections({ t: "analyse", ...origin, lines: 0 }).then((found) => {
      if (found.t === "error") return setRoot(reasonOf(found));
      const progress = { ...progressAt(game, found, found.view, found.turn), position: start.position };
      setRoot(keptTree(origin, () => Object.assign(stopAt(progress), { found })));
    });
  }, []);
  if (root == null) return <main class="loading">{strings.page.loading}</main>;
  if (typeof root !== "string") return <FreeAnalysis {...{ name, game, origin, root }} />;
  return (
    <main class="panel card">
      <h1>{words.unreadable}</h1>
      <Problem message={root} />
      <PositionField name={name} terms={{}} position={start.position} />
      <Link to={analysisPath(name, {})} class="button">
        {words.editor.start}
      </Link>
    </main>
  );
}

function FreeAnalysis({
  name,
  game,
  origin,
  root,
}: {
  name: string;
  game: Game;
  origin: Origin;
  root: Stop;
}) {
  const study = useStudy(game, origin, root);
  const { shown, replay } = study;
  const [facing, setFacing] = useState(root.progress.turn ?? 0);
  const [editing, setEditing] = useState(false);
  const opinion = useEngine(game, origin, shown, !editing);
  const seen = useSeen(game, shown);
  const address = useAddress(study);
  const { imported: editor } = useImported(game.editor ?? noEditor);
  if (editing && editor)
    return <PositionEditor {...{ name, game, editor, facing }} from={seen} close={() => setEditing(false)} />;

  const said = textOf(game, shown);
  const sides = game.sides(seen);
  return (
    <main class="table study">
      <div class="far">
        <h1 class="spoken">{words.title}</h1>
        <GameTabs section="analysis" game={name} />
      </div>
      <div class="board">
        <StudyBoard {...{ game, study, seen, opinion, facing }} />
      </div>
      <div class="near standing">
        <p class="spoken" aria-live="polite">
          {game.spoken?.(said) ?? said}
        </p>
        {sides.map((side, seat) => {
          const facts = game.hasCube
            ? game.seatFacts?.(seen, seat)
            : seat === seen.turn && [words.toMove(side.name)];
          return (
            facts && (
              <p key={seat} class={seat === seen.turn ? "on-turn" : undefined}>
                <Swatch side={side} />
                {game.hasCube && <span class="spoken">{side.name}</span>}
                {joinWords(...facts)}
              </p>
            )
          );
        })}
        <Opening game={game} progress={seen} />
      </div>
      <div class="sheet card">
        <ReplayBar replay={replay} flip={() => setFacing(1 - facing)} />
        <Lines {...{ game, study, opinion }} />
        <div class="actions">
          <div class="controls">
            <button type="button" class="button" onClick={() => setEditing(true)}>
              {words.editor.title}
            </button>
            <PlayFromHere {...{ name, game, study }} />
          </div>
        </div>
        <Moves {...{ game, study }} />
      </div>
      <div class="beside">
        <section class="study-tools card" aria-label={words.another}>
          <h2>{words.another}</h2>
          <div class="study-fields">
            <TermsChoice
              game={game}
              terms={seen}
              change={(terms) => go(analysisPath(name, { ...terms, position: game.shuffled?.(terms) }))}
            />
          </div>
          <small class="muted">{words.paste}</small>
          <PositionField name={name} terms={seen} position={shown.found?.position} />
        </section>
        <Tools {...{ name, game, study, address }} />
      </div>
    </main>
  );
}
