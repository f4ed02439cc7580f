// A tournament's own page: how it stands, my part in it, and the organiser's.

import { useState } from "preact/hooks";
import { useStore } from "../../browser/use-store";
import type { TournamentFrame } from "../../net/protocol";
import { session } from "../../net/session";
import { nameOf } from "../../strings/names";
import { CopyEmbed } from "../../ui/copy-embed";
import { Link } from "../../ui/router";
import { ShareButton } from "../../ui/share-button";
import { useTitle } from "../../ui/title";
import { Awaited } from "./awaited";
import { Belonging } from "./belonging";
import { Boards } from "./boards";
import { Bracket } from "./bracket";
import { ARENA_RULES, termsWords, tournamentPath } from "./describe";
import { EntrantDialog } from "./entrant";
import { Entry } from "./entry";
import { OrganiserPanel } from "./organiser-panel";
import { words as organiserWords } from "./organiser-words";
import { type Disputed, OverruleDialog } from "./overrule";
import { Podium } from "./podium";
import { Downloads, Share } from "./share";
import { Standings, useRows } from "./standings";
import { Description, TournamentChat } from "./talk";
import { words } from "./words";

export function TournamentPage({ tournament }: { tournament: TournamentFrame }) {
  const { id, name, status, system, organiser, round } = tournament;
  useTitle(name);
  const mine = useStore(session.me)?.player.id === organiser.id;
  const { rows, more } = useRows(tournament);
  const [opened, open] = useState<string | null>(null);
  const [disputed, setDisputed] = useState<Disputed | null>(null);
  const dispute = mine ? setDisputed : null;
  const boardsFirst = tournament.wooden && round > 0 && status !== "ended";
  const entrant = rows.find(({ player }) => player.id === opened);
  return (
    <main class={round > 0 ? "page tournament" : "page tournament unbegun"}>
      <header>
        <h1>{name}</h1>
        <Link to={`${tournamentPath(id)}/projector`} class="button">
          {words.projector}
        </Link>
        <p class="muted">{termsWords(tournament)}</p>
        <ShareButton path={tournamentPath(id)} />
      </header>
      <div class="column">
        {round === 0 && <Description tournament={tournament} />}
        <section class="now card" aria-label={words.now}>
          <Awaited tournament={tournament} />
          {status === "ended" ? <Podium tournament={tournament} /> : <Entry tournament={tournament} />}
        </section>
        {status === "ended" && <Belonging tournament={tournament} />}
        {boardsFirst && <Boards {...{ tournament, dispute }} />}
        {mine && status !== "ended" && <OrganiserPanel tournament={tournament} />}
        {system === "knockout" && round > 0 && <Bracket tournament={tournament} />}
        <Standings {...{ tournament, rows, more, open }} />
      </div>
      <div class="column">
        {round > 0 && !boardsFirst && <Boards {...{ tournament, dispute }} />}
        <TournamentChat id={id} />
        {round > 0 && <Description tournament={tournament} />}
        {status !== "ended" && <Share tournament={tournament} />}
        {status !== "ended" && <Belonging tournament={tournament} />}
        <section class="about-tournament card">
          <p>{organiserWords.explained[system]}</p>
          {system === "arena" &&
            ARENA_RULES.filter((rule) => tournament[rule]).map((rule) => (
              <p key={rule}>{organiserWords.rules[rule]}.</p>
            ))}
          <p class="muted">{words.organisedBy(nameOf(organiser))}</p>
          {system === "swiss" && (
            <a class="link" href="https://www.gacrux.no" rel="noreferrer">
              {words.gacrux}
            </a>
          )}
          {round > 0 && <Downloads tournament={tournament} />}
          <CopyEmbed path={tournamentPath(id)} width={720} />
        </section>
      </div>
      {entrant && <EntrantDialog row={entrant} {...{ tournament, rows, dispute }} close={() => open(null)} />}
      {disputed && <OverruleDialog {...{ tournament, disputed }} close={() => setDisputed(null)} />}
    </main>
  );
}
