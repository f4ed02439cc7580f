// What a tournament waits for, with the time that is left.

import type { TournamentInfo } from "../../net/protocol";
import { DAY_SECONDS } from "../../net/time-control";
import { nameOf } from "../../strings/names";
import { useNow } from "../games/clock";
import { awaitedWords } from "./describe";
import { words } from "./words";

function Countdown({ until }: { until: number }) {
  const seconds = Math.max(0, Math.ceil((until - useNow(true)) / 1000));
  if (seconds >= DAY_SECONDS) return null;
  const reading = new Date(seconds * 1000).toISOString().slice(11, 19);
  return <span role="timer">{reading.replace(/^(00:)?0?/, "")}</span>;
}

export function Awaited({ tournament }: { tournament: TournamentInfo }) {
  const { text, until } = awaitedWords(tournament);
  const late = tournament.held_up_by.map(nameOf);
  return (
    <p class="awaited">
      <strong aria-live="polite">{text}</strong> {until != null && <Countdown until={until} />}
      {late.length > 0 && <small class="muted">{words.heldUp(late)}</small>}
    </p>
  );
}
