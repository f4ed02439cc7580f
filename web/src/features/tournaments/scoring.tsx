// A wooden board as its organiser has it: one tap on the winner or on the draw, and the rarer results in a dialog.

import { useEffect, useState } from "preact/hooks";
import { games } from "../../boards/registry";
import { Swatch } from "../../boards/swatch";
import type { BoardRow, TournamentFrame } from "../../net/protocol";
import { session } from "../../net/session";
import { explain, strings } from "../../strings";
import { Dialog } from "../../ui/dialog";
import { Problem } from "../../ui/errors";
import { IconButton } from "../../ui/icon";
import { Name } from "../../ui/name";
import { pointsWords, seatsOf } from "./describe";
import { words as organiserWords } from "./organiser-words";
import { notesOf, Pairing, scoreOf, sideNames } from "./pairing";
import { words } from "./wooden-words";

type Result = Pick<BoardRow, "winners" | "forfeit">;

const spelled = ({ winners, forfeit }: Result) => `${winners} ${winners?.length} ${Boolean(forfeit)}`;

/** A tap shows at once, and is sent as soon as there is a connection. */
function useScoring(tournament: string, board: BoardRow) {
  const [tapped, setTapped] = useState<(Result & { sending: boolean }) | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  // Frames come at most once a second, so the tap stands in until the board changes.
  useEffect(() => setTapped((last) => (last?.sending ? last : null)), [spelled(board)]);
  const stands = tapped && (tapped.sending || spelled(tapped) !== spelled(board));
  const shown = stands ? { ...board, void: false, forfeit: false, ...tapped } : board;
  const score = async (result: Result) => {
    const sent = { ...result, sending: true };
    setTapped(sent);
    setProblem(null);
    const place = { tournament, round: board.round, board: board.board, game: board.game };
    const answer = await session.askAcrossConnections({
      t: "score",
      ...place,
      ...result,
      first: !shown.winners,
    });
    const refused = answer.t === "error";
    setTapped((last) => (last !== sent ? last : refused ? null : { ...sent, sending: false }));
    if (refused) setProblem(explain(answer));
  };
  useEffect(() => {
    if (tapped && !stands) setTapped(null);
  }, [tapped, stands]);
  return { shown, sending: Boolean(tapped?.sending), problem, score };
}

export function Scoring({ tournament, board }: { tournament: TournamentFrame; board: BoardRow }) {
  const { shown, sending, problem, score } = useScoring(tournament.id, board);
  const [asking, setAsking] = useState(false);
  const [names, sides] = [sideNames(tournament, board), games.get(tournament.game)?.sides(tournament)];
  const over = tournament.status === "ended";
  const isFinal =
    over && tournament.on_profiles && board.players.some((each) => !each.by_name && !each.erased);
  const wins = [0, 1].map((side) => ({ winners: seatsOf(tournament, side) }));
  const tap = (result: Result, label: string) => ({
    type: "button" as const,
    "aria-label": label,
    "aria-pressed": spelled(result) === spelled(shown),
    onClick: () => {
      setAsking(false);
      score(result);
    },
  });
  const choice = (result: Result, label: string) => (
    <button key={label} class="button" {...tap(result, label)}>
      {label}
    </button>
  );
  const notes = notesOf(shown);
  return (
    <li class="scoring" aria-label={words.boardNumber(board.board)} aria-busy={sending}>
      <div>
        <b>{board.board}</b>
        {!isFinal && (
          <IconButton icon="pencil" label={words.otherResult(board.board)} onClick={() => setAsking(true)} />
        )}
      </div>
      {over ? (
        <Pairing tournament={tournament} board={shown} />
      ) : (
        <div class="taps">
          {wins.map((win, side) => (
            <button key={side} class="player" {...tap(win, organiserWords.winFor(names[side] ?? ""))}>
              <Swatch side={sides?.[side]} />
              <Name text={names[side] ?? ""} />
              <b>{scoreOf(tournament, shown, side)}</b>
            </button>
          ))}
          <button {...tap({ winners: [] }, strings.result.draw)}>
            {pointsWords(tournament, 0.5) === "½" ? "½" : "="}
          </button>
          {notes.length > 0 && <small class="muted">{notes.join(", ")}</small>}
        </div>
      )}
      <Problem message={problem} />
      {asking && (
        <Dialog class="ruling" title={words.boardNumber(board.board)} open close={() => setAsking(false)}>
          {over && wins.map((win, side) => choice(win, organiserWords.winFor(names[side] ?? "")))}
          {over && choice({ winners: [] }, strings.result.draw)}
          {wins.map((win, side) => choice({ ...win, forfeit: true }, words.forfeitFor(names[side] ?? "")))}
          {choice({ winners: [], forfeit: true }, words.bothForfeit)}
          {!over &&
            shown.winners &&
            board.round === tournament.round &&
            choice({ winners: null }, words.takeBack)}
        </Dialog>
      )}
    </li>
  );
}
