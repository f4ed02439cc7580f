// The tournaments' pages, which are fetched together on first use.

import type { ComponentType } from "preact";
import type { TournamentFrame } from "../../net/protocol";
import { explain, strings } from "../../strings";
import { ErrorPage } from "../../ui/errors";
import { useAttended } from "./attendance";
import { TournamentPage } from "./page";
import { words } from "./words";
import "./tournaments.css";

export { CalendarPage } from "./calendar";

interface Props {
  id: string;
  /** Another view of it than its own page. */
  View?: ComponentType<{ tournament: TournamentFrame }>;
}

export function OneTournament({ id, View = TournamentPage }: Props) {
  const { tournament, refusal } = useAttended(id);
  if (refusal?.code === "not_found") return <ErrorPage title={words.missing} why={strings.page.noPageWhy} />;
  if (refusal) return <ErrorPage title={strings.page.failed} why={explain(refusal)} />;
  if (!tournament) return <main class="loading">{strings.page.loading}</main>;
  return <View tournament={tournament} />;
}
