// Who plays whom in a round, and how each game has ended.

import { useState } from "preact/hooks";
import { useFetched } from "../../net/fetched";
import type { TournamentFrame, TournamentInfo } from "../../net/protocol";
import { explain, strings } from "../../strings";
import { Problem } from "../../ui/errors";
import { IconButton } from "../../ui/icon";
import { tournamentRoute } from "./describe";
import { type Disputed, OverruleButton } from "./overrule";
import { Pairing, sideNames } from "./pairing";
import { Paper } from "./paper";
import { Scoring } from "./scoring";
import { words as woodenWords } from "./wooden-words";
import { words } from "./words";

export function Boards(props: { tournament: TournamentFrame; dispute: ((game: Disputed) => void) | null }) {
  const { tournament, dispute } = props;
  const { id, seq, whole, system, wooden, round: latest } = tournament;
  const [earlier, turnTo] = useState<number | null>(null);
  const round = earlier ?? latest;
  const arena = system === "arena";
  const framed = arena || (whole && earlier == null);
  const fetched = useFetched<TournamentInfo>(framed ? null : `${tournamentRoute(id)}?round=${round}`, {
    version: seq,
  });
  const boards = framed ? tournament.boards : (fetched?.body?.boards ?? []);
  const turn = (to: number) => turnTo(to < latest ? to : null);
  if (arena && boards.length === 0) return null;
  return (
    <section aria-label={words.boards}>
      <header>
        <h2 aria-live="polite">{arena ? strings.game.live : words.round(round)}</h2>
        {wooden && (
          <button type="button" class="button" onClick={() => print()}>
            {woodenWords.print}
          </button>
        )}
        {!arena && latest > 1 && (
          <>
            <IconButton
              icon="back"
              label={words.earlier}
              disabled={round === 1}
              onClick={() => turn(round - 1)}
            />
            <IconButton
              icon="forward"
              label={words.later}
              disabled={round === latest}
              onClick={() => turn(round + 1)}
            />
          </>
        )}
      </header>
      <Problem message={fetched?.refusal && explain(fetched.refusal)} />
      {tournament.irregular.includes(round) && <p class="muted">{words.irregular(round)}</p>}
      <ul class="pairings rows card">
        {boards.map((board) =>
          dispute && wooden && board.entrants.length > 1 ? (
            <Scoring key={`${board.round} ${board.board} ${board.game}`} {...{ tournament, board }} />
          ) : (
            <li key={`${board.round} ${board.board} ${board.game}`}>
              {!arena && <span class="muted">{board.board}</span>}
              <Pairing {...{ tournament, board }} />
              {dispute && board.room && (
                <OverruleButton
                  game={{ room: board.room, sides: sideNames(tournament, board) }}
                  dispute={dispute}
                />
              )}
            </li>
          ),
        )}
      </ul>
      {wooden && (
        <Paper {...{ tournament, round, boards }} standings={(fetched?.body ?? tournament).standings} />
      )}
    </section>
  );
}
