// The dialog about one entrant: their games and tie-breaks, and the organiser's rulings on them.

import { useFetched } from "../../net/fetched";
import type { Mark, Row, TournamentFrame, TournamentInfo } from "../../net/protocol";
import { ConfirmButton } from "../../ui/confirm-button";
import { Dialog } from "../../ui/dialog";
import { Problem } from "../../ui/errors";
import { Once } from "../../ui/once";
import { Link, roomPath } from "../../ui/router";
import { useTournamentRequest } from "./attendance";
import { entrantName, placeWords, tournamentRoute } from "./describe";
import { markSign, markWords, opponentName } from "./marks";
import { NameCorrection } from "./name-correction";
import { words as organiserWords } from "./organiser-words";
import { type Disputed, OverruleButton } from "./overrule";
import { tiebreaksOf, tiebreakWords } from "./standings";
import { words as woodenWords } from "./wooden-words";
import { words } from "./words";

interface Props {
  tournament: TournamentFrame;
  row: Row;
  rows: Row[];
  /** Null for all but the organiser. */
  dispute: ((game: Disputed) => void) | null;
  close(): void;
}

export function EntrantDialog({ tournament, row, rows, dispute, close }: Props) {
  const { id, seq, status, round, system, wooden } = tournament;
  const present = row.attendance === "present";
  const { ask, problem } = useTournamentRequest();
  // The frame may have only the end of a long sheet.
  const url = `${tournamentRoute(id)}?player=${row.player.id}`;
  const { sheet } = useFetched<TournamentInfo>(url, { version: seq })?.body?.standings[0] ?? row;
  const name = entrantName(row);
  const sidesOf = (mark: Mark) =>
    mark.side ? [opponentName(mark, rows), name] : [name, opponentName(mark, rows)];
  return (
    <Dialog class="ruling" title={name} open close={close}>
      {round > 0 && <p>{placeWords(tournament, row)}</p>}
      <small class="muted">
        {tiebreaksOf(tournament)
          .map(({ name: key, full }) => `${full}: ${tiebreakWords(tournament, key, row.tiebreaks[key] ?? 0)}`)
          .join(" · ")}
      </small>
      {sheet.length === 0 && <p class="muted">{words.noGames}</p>}
      <ul class="games-of rows">
        {sheet.map((mark, index) => (
          <li key={index}>
            <span class="muted">{system === "arena" ? index + 1 : mark.round}</span>
            <p>
              {mark.room ? (
                <Link to={roomPath(mark.room)}>{opponentName(mark, rows)}</Link>
              ) : (
                opponentName(mark, rows)
              )}
              <small class="muted">{markWords(mark)}</small>
            </p>
            <b>{markSign(tournament, mark)}</b>
            {dispute && mark.room && (
              <OverruleButton game={{ room: mark.room, sides: sidesOf(mark) }} dispute={dispute} />
            )}
          </li>
        ))}
      </ul>
      {dispute &&
        status !== "ended" &&
        row.attendance !== "expelled" &&
        [row.player, row.partner].map(
          (player) =>
            player?.by_name && (
              <NameCorrection key={player.id} tournament={id} player={player} done={close} />
            ),
        )}
      <Problem message={problem} />
      {dispute && wooden && status !== "ended" && (present || row.attendance === "absent") && (
        <Once
          class="button"
          act={async () =>
            (await ask({ t: present ? "withdraw" : "enter", tournament: id, player: row.player.id })) &&
            close()
          }
        >
          {!present ? woodenWords.bringBack : status === "waiting" ? woodenWords.remove : woodenWords.leave}
        </Once>
      )}
      {dispute && status !== "ended" && row.attendance !== "expelled" && (
        <ConfirmButton
          label={organiserWords.expel}
          question={organiserWords.reallyExpel(name)}
          act={async () => (await ask({ t: "expel", tournament: id, player: row.player.id })) && close()}
        />
      )}
    </Dialog>
  );
}
