// Which of the tournaments' pages an address leads to. They are fetched together, on first use.

import { ErrorPage } from "../page/notice";
import { explain, strings } from "../strings";
import { useAttended } from "./attendance";
import { CalendarPage } from "./calendar";
import { OrganisePage } from "./organise/page";
import { TournamentPage } from "./page";
import { Projector } from "./projector/page";
import "./tournaments.css";

const words = strings.tournaments;

export function TournamentPages({ parts: [section, subject, view] }: { parts: string[] }) {
  if (section === "tournaments" && !subject) return <CalendarPage />;
  if (section === "tournaments" && subject === "new") return <OrganisePage />;
  if (section === "tournament" && subject)
    return <OneTournament key={subject} id={subject} projected={view === "projector"} />;
  return <ErrorPage title={strings.page.noPage} why={strings.page.noPageWhy} />;
}

function OneTournament({ id, projected }: { id: string; projected: boolean }) {
  const { tournament, refusal } = useAttended(id);
  if (refusal?.code === "not_found") return <ErrorPage title={words.missing} why={strings.page.noPageWhy} />;
  if (refusal) return <ErrorPage title={strings.page.failed} why={explain(refusal)} />;
  if (!tournament) return <main class="loading">{strings.page.loading}</main>;
  return projected ? <Projector tournament={tournament} /> : <TournamentPage tournament={tournament} />;
}
