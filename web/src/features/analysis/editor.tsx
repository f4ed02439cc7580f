// Setting up a position by hand: choose a piece, and tap where it goes.

import { useState } from "preact/hooks";
import type { Arrangement, Editor, Game, Progress, Terms } from "../../boards/base/game";
import { strings } from "../../strings";
import { Problem } from "../../ui/errors";
import { Choice } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { openPosition, TermsChoice } from "./start";
import { words } from "./words";
import "./editor.css";

interface Props {
  name: string;
  game: Game;
  editor: Editor<unknown>;
  from: Progress<unknown>;
  facing: number;
  close(): void;
}

export function PositionEditor({ name, game, editor, from, facing: faced, close }: Props) {
  const [terms, setTerms] = useState<Terms>({ variant: from.variant, options: from.options });
  const [{ view, turn }, setArranged] = useState<Arrangement<unknown>>(() => {
    const given = { view: from.view, turn: from.turn ?? 0 };
    return editor.forSeatZero ? { view: editor.forSeatZero(given), turn: 0 } : given;
  });
  const [tool, setTool] = useState(editor.tools[0]?.name ?? null);
  const [problem, setProblem] = useState<string | null>(null);
  const arrange = (part: Partial<Arrangement<unknown>>) => {
    setArranged({ view, turn, ...part });
    setProblem(null);
  };
  const facing = editor.forSeatZero ? 0 : faced;
  const finish = async () => {
    const refusal = await openPosition(name, terms, editor.position({ view, turn }, terms));
    if (refusal) setProblem(refusal);
    else close();
  };
  const tools = [
    ...editor.tools,
    { name: null, label: words.editor.takeAway, picture: <Icon name="cross" /> },
  ];
  return (
    <main class="table study editing">
      <div class="board">
        <div class="arranged">
          <game.Preview {...{ ...terms, view, facing }} marks={[]} labelled />
          {editor.cells(terms, facing).map(({ name, box }) => {
            const [left, top, width, height] = box.map((part) => `${100 * part}%`);
            return (
              <button
                key={name}
                type="button"
                aria-label={name}
                style={{ left, top, width, height }}
                onClick={() => arrange({ view: editor.put(view, name, tool, terms) })}
                onContextMenu={(event) => {
                  event.preventDefault();
                  arrange({ view: editor.put(view, name, null, terms) });
                }}
              />
            );
          })}
        </div>
      </div>
      <div class="sheet card">
        <h1 class="spoken">{words.editor.title}</h1>
        <fieldset class="palette" aria-label={words.editor.tools}>
          {tools.map(({ name, label, picture }) => (
            <button
              key={name}
              type="button"
              aria-label={label}
              title={label}
              aria-pressed={name === tool}
              onClick={() => setTool(name)}
            >
              {picture}
            </button>
          ))}
        </fieldset>
        <Problem message={problem} />
        <div class="controls">
          <button type="button" class="button" onClick={() => arrange({ view: editor.cleared(view) })}>
            {words.editor.clear}
          </button>
          <button type="button" class="button" onClick={close}>
            {strings.page.cancel}
          </button>
          <button type="button" class="button primary" onClick={finish}>
            {words.editor.done}
          </button>
        </div>
        <div class="study-fields">
          {!editor.forSeatZero && (
            <Choice
              label={words.editor.turn}
              names={game.sides(terms).map((side) => side.name)}
              chosen={turn}
              choose={(turn) => arrange({ turn })}
            />
          )}
          <TermsChoice
            {...{ game, terms }}
            change={(next) => {
              if (next.variant !== terms.variant) arrange({ view: game.sample(next), turn: 0 });
              setTerms(next);
            }}
          />
          {editor.Fields && <editor.Fields {...{ view, terms }} change={(view) => arrange({ view })} />}
          <button type="button" class="button" onClick={() => arrange({ view: game.sample(terms), turn: 0 })}>
            {words.editor.start}
          </button>
        </div>
      </div>
    </main>
  );
}
