// My part in a tournament that is not over: entering, my place and my board, and leaving.

import { useState } from "preact/hooks";
import { useStore } from "../../browser/use-store";
import type { Row, TournamentFrame } from "../../net/protocol";
import { session } from "../../net/session";
import { isRealTime } from "../../net/time-control";
import { explain, strings } from "../../strings";
import { GUEST_NAME } from "../../strings/guest-name";
import { ConfirmButton } from "../../ui/confirm-button";
import { Problem } from "../../ui/errors";
import { Once } from "../../ui/once";
import { Link, roomPath } from "../../ui/router";
import type { Ask } from "../../ui/use-request";
import { useNow } from "../games/clock";
import { useTournamentRequest } from "./attendance";
import { placeWords } from "./describe";
import { sideNames } from "./pairing";
import { Partners } from "./partners";
import { words } from "./words";

interface Props {
  tournament: TournamentFrame;
  ask: Ask;
}

export function Entry({ tournament }: { tournament: TournamentFrame }) {
  const { ask, problem, setProblem } = useTournamentRequest();
  const { row } = tournament.me;
  const rename = async (name: string) => {
    const refusal = await session.sayHello(name);
    setProblem(refusal && explain(refusal));
    return !refusal;
  };
  return (
    <>
      {row ? <Entered {...{ tournament, row, ask }} /> : <Newcomer {...{ tournament, ask, rename }} />}
      <Problem message={problem} />
    </>
  );
}

function Newcomer({ tournament, ask, rename }: Props & { rename(name: string): Promise<boolean> }) {
  const player = useStore(session.me)?.player;
  const [name, setName] = useState("");
  // At wooden boards, the organiser is ticked with the others.
  if (!player || (tournament.wooden && player.id === tournament.organiser.id)) return null;
  if (!tournament.open) return <p class="muted">{words.closed}</p>;
  if (tournament.rated && !player.account) {
    return (
      <Link to="/account" class="button primary">
        {words.logInToEnter}
      </Link>
    );
  }
  const enter = async (partner?: string) =>
    (!name.trim() || (await rename(name.trim()))) && ask({ t: "enter", tournament: tournament.id, partner });
  return (
    <>
      {!tournament.me.unpaired && (
        <div class="field-row entering">
          {GUEST_NAME.test(player.name) && (
            <input
              aria-label={words.yourName}
              placeholder={words.yourName}
              autocomplete="nickname"
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
              onKeyDown={(event) => event.key === "Enter" && !event.repeat && enter()}
            />
          )}
          <Once class="button primary" act={() => enter()}>
            {tournament.pairs ? words.lookForPartner : words.enter}
          </Once>
        </div>
      )}
      {tournament.pairs && <Partners me={player.id} {...{ tournament, ask, enter }} />}
    </>
  );
}

function woodenOutlook(tournament: TournamentFrame, { number }: Row): string {
  const board = tournament.boards.findLast(({ entrants }) => entrants.includes(number));
  if (board?.entrants.length === 1 && tournament.awaited === "games") return words.mine.bye;
  if (!board || board.winners) return tournament.awaited === "finish" ? "" : words.mine.wooden;
  return words.mine.atBoard(
    board.board,
    sideNames(tournament, board)[1 - board.entrants.indexOf(number)] ?? "",
  );
}

function outlook(tournament: TournamentFrame, row: Row, now: number): string {
  const { status, system, round, awaited, pairing_ends, clock, me } = tournament;
  if (row.attendance !== "present") return words.mine[row.attendance];
  if (tournament.wooden) return woodenOutlook(tournament, row);
  if (me.room) return words.mine.playing;
  if (!isRealTime(clock)) return words.mine.unhurried;
  if (status === "waiting") return words.mine.entered;
  if (system === "arena") return now < (pairing_ends ?? Infinity) ? words.beingPaired : words.lastGames;
  const bye = awaited === "games" && row.sheet.some((mark) => mark.round === round && mark.kind === "bye");
  return bye ? words.mine.bye : words.mine.between;
}

function Entered({ tournament, row, ask }: Props & { row: Row }) {
  const { id, status, system, me } = tournament;
  const withdraw = () => ask({ t: "withdraw", tournament: id });
  const begun = status === "playing";
  const now = useNow(begun && system === "arena");
  // These two pair an absent player all the same, who then forfeits.
  const final = begun && system !== "arena" && system !== "swiss";
  return (
    <div class="my-entry">
      <p>
        {begun && <b>{placeWords(tournament, row)}</b>}
        <span aria-live="polite">{outlook(tournament, row, now)}</span>
      </p>
      {me.room && (
        <Link to={roomPath(me.room)} class="button primary">
          {strings.game.toBoard}
        </Link>
      )}
      {row.attendance === "absent" && (
        <Once key="back" class="button primary" sudden act={() => ask({ t: "enter", tournament: id })}>
          {words.resume}
        </Once>
      )}
      {row.attendance === "present" &&
        (final ? (
          <ConfirmButton label={words.withdraw} question={words.reallyWithdraw} act={withdraw} />
        ) : (
          <Once key="leave" class="button" sudden act={withdraw}>
            {begun ? words.pause : words.withdraw}
          </Once>
        ))}
    </div>
  );
}
