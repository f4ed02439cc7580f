// A tournament for a hall to read: the link before it, the boards during it, the podium after, and the standings.

import { useEffect, useRef, useState } from "preact/hooks";
import { useFetched } from "../../../net/fetched";
import type { BoardRow, TournamentFrame, TournamentInfo } from "../../../net/protocol";
import { strings } from "../../../strings";
import { nameOf } from "../../../strings/names";
import { Link } from "../../../ui/router";
import { LocalOnly, QrCode } from "../../../ui/share-link";
import { useTitle } from "../../../ui/title";
import { Awaited } from "../awaited";
import { BoardTable } from "../board-table";
import { Bracket, lastGames } from "../bracket";
import { pointsWords, rankWords, tournamentPath, tournamentRoute } from "../describe";
import { OneTournament } from "../pages";
import { Podium } from "../podium";
import { linkTo } from "../share";
import { words as tournamentWords } from "../words";
import { WallBoard } from "./board";
import { columnsFor, ofArena, ofRound } from "./wall";
import "./projector.css";

const LINES = 20;
const LINES_UNDER_CODE = 12;
const WOODEN_LINES = 20;
const BRACKET_ROUNDS = 3;
const MOST_ROWS = 60;
const TURN_MS = 10_000;

/** Nobody can scroll a projector, so standings that do not fit take turns, in parts of one size. */
function usePart(count: number, fitting: number): { from: number; size: number } {
  const [turn, setTurn] = useState(0);
  const parts = Math.max(1, Math.ceil(count / fitting));
  useEffect(() => {
    if (parts === 1) return;
    const timer = setInterval(() => setTurn((last) => last + 1), TURN_MS);
    return () => clearInterval(timer);
  }, [parts]);
  const size = Math.ceil(count / parts);
  return { from: (turn % parts) * size, size };
}

/** Browsers offer this only over HTTPS, and may refuse it, as on a low battery. */
function useScreenAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, []);
}

/** Three rounds from the one in play. If those have several branches, they take turns. */
function Ahead({ tournament }: { tournament: TournamentFrame }) {
  const rounds = tournament.rounds ?? tournament.round;
  const last = Math.min(rounds, tournament.round + BRACKET_ROUNDS - 1);
  const { from: part } = usePart(2 ** (rounds - last), 1);
  return (
    <Bracket tournament={tournament} branch={{ first: Math.max(1, last - BRACKET_ROUNDS + 1), last, part }} />
  );
}

/** The letters are as large as the lines and the longest name allow. */
function WoodenBoards({ tournament, boards }: { tournament: TournamentFrame; boards: BoardRow[] }) {
  const linesEach = tournament.pairs ? 2 : 1;
  const { from, size } = usePart(boards.length, WOODEN_LINES / linesEach);
  const letters = Math.max(1, ...boards.flatMap(({ players }) => players.map((each) => nameOf(each).length)));
  return (
    <div class="wooden-boards card" style={{ "--lines": size * linesEach, "--letters": letters + linesEach }}>
      <BoardTable tournament={tournament} boards={boards.slice(from, from + size)} />
    </div>
  );
}

export const ProjectorPage = ({ id }: { id: string }) => <OneTournament id={id} View={Projector} />;

function Projector({ tournament }: { tournament: TournamentFrame }) {
  const { id, seq, name, status, system, whole, entrants, round, pairs } = tournament;
  useTitle(name);
  useScreenAwake();
  const url = whole ? null : `${tournamentRoute(id)}?limit=${MOST_ROWS}`;
  const { standings, boards } = useFetched<TournamentInfo>(url, { version: seq })?.body ?? tournament;
  const wall = useRef<BoardRow[]>([]);
  wall.current = system === "arena" ? ofArena(wall.current, boards) : ofRound(lastGames(boards));
  const linesEach = pairs ? 2 : 1;
  const invites = tournament.open && wall.current.length > 0;
  const bracketed = system === "knockout" && round > 0;
  const { from, size } = usePart(standings.length, (invites ? LINES_UNDER_CODE : LINES) / linesEach);
  const rows = standings.slice(from, from + size);
  // A round robin strikes some entrants from its standings.
  const later = (whole ? standings.length : entrants) - from - rows.length;
  return (
    <main class={pairs ? "projector of-pairs" : "projector"}>
      <header>
        <h1>
          <Link to={tournamentPath(id)}>{name}</Link>
        </h1>
        <Awaited tournament={tournament} />
        {document.fullscreenEnabled && (
          <button type="button" class="button" onClick={() => document.documentElement.requestFullscreen()}>
            {tournamentWords.fullScreen}
          </button>
        )}
      </header>
      {status === "ended" ? (
        <div class="stage">
          <Podium tournament={tournament} />
        </div>
      ) : tournament.wooden && round > 0 ? (
        <WoodenBoards tournament={tournament} boards={lastGames(boards)} />
      ) : wall.current.length === 0 ? (
        <div class="stage">
          <QrCode link={linkTo(id)} />
          <p>{linkTo(id)}</p>
          <LocalOnly />
        </div>
      ) : (
        <ul
          class="wall"
          aria-label={tournamentWords.boards}
          style={{ "--columns": columnsFor(wall.current.length) }}
        >
          {wall.current.map((board) => (
            <WallBoard key={board.room} {...{ tournament, board }} />
          ))}
        </ul>
      )}
      {bracketed ? (
        <Ahead tournament={tournament} />
      ) : (
        <section class="card" aria-label={tournamentWords.standings} style={{ "--lines": size * linesEach }}>
          {invites && <QrCode link={linkTo(id)} />}
          <h2>{round > 0 ? tournamentWords.standings : tournamentWords.entrants(entrants)}</h2>
          <ol>
            {rows.map((row, index) => (
              <li
                key={row.player.id}
                class={row.attendance === "present" || status === "ended" ? "entrant" : "entrant muted"}
              >
                <span class="muted">{round > 0 ? rankWords(row) : from + index + 1}</span>
                <p>
                  <bdi>{nameOf(row.player)}</bdi>
                  {row.partner && <bdi>{nameOf(row.partner)}</bdi>}
                </p>
                {round > 0 && <b>{pointsWords(tournament, row.points)}</b>}
              </li>
            ))}
          </ol>
          {later > 0 && <p class="muted">{strings.page.andMore(later)}</p>}
        </section>
      )}
    </main>
  );
}
