// The reports that wait, oldest first, each with its chat and what can be done about it.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { DeskView } from "../../net/generated/answers";
import type { OpenReport } from "../../net/generated/club";
import { Problem } from "../../ui/errors";
import { Once } from "../../ui/once";
import { Link, roomPath } from "../../ui/router";
import { useModeratorRequest } from "./dashboard";
import { called } from "./names";
import { Marks, Sanctions, Who } from "./sanctions";
import { useSeenRows } from "./seen-rows";
import { words } from "./words";

export function Reports({ view: { reports, waiting, marked } }: { view: DeskView }) {
  const rows = useSeenRows(reports, ({ id, at }) => `${id} ${at}`);
  // A closed report is no longer sent, so what stands against its player is taken from the list.
  const closed = ({ about, ...report }: OpenReport): OpenReport => ({
    ...report,
    about: marked.find(({ player }) => player.id === about.player.id) ?? {
      ...about,
      muted: false,
      banned: false,
    },
  });
  return (
    <section aria-label={words.tabs.reports}>
      {rows.map(({ id, item, gone }) => (
        <Report key={id} report={gone ? closed(item) : item} closed={gone} />
      ))}
      {waiting === 0 && <p class="empty">{words.noReports}</p>}
      {waiting > reports.length && <p class="empty">{words.moreReports(waiting - reports.length)}</p>}
    </section>
  );
}

function Report({ report, closed }: { report: OpenReport; closed: boolean }) {
  const { ask, problem } = useModeratorRequest();
  const { about, by, text } = report;
  return (
    <article class={closed ? "report card closed" : "report card"} aria-label={called(about.player)}>
      <header>
        <h2 class="marked-name">
          <Who player={about.player} />
          {!about.player.account && <span class="tag">{words.marks.guest}</span>}
          <Marks file={about} />
        </h2>
        <Link to={report.tournament ? `/tournament/${report.room}` : roomPath(report.room)} class="link">
          {report.tournament ? words.toTournament : words.toRoom}
        </Link>
      </header>
      <p class="muted">
        {words.reportedBy} <Who player={by} /> · {words.when(report.at)}
      </p>
      {text && <blockquote dir="auto">{text}</blockquote>}
      <ReportedChat report={report} />
      <footer>
        <Sanctions file={about} />
        {closed ? (
          <button type="button" class="button" disabled>
            {words.closed}
          </button>
        ) : (
          <Once class="button primary" act={() => ask({ t: "close_report", report: report.id })}>
            {words.close}
          </Once>
        )}
      </footer>
      <Problem message={problem} />
    </article>
  );
}

function ReportedChat({ report: { chat, about } }: { report: OpenReport }) {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), []);
  if (chat.length === 0) return <small class="muted">{words.noChat}</small>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <figure ref={box} class="reported-chat" aria-label={words.chat} tabIndex={0}>
      {chat.map(({ at, player, text }) => (
        <p key={at} class={player.id === about.player.id ? "theirs" : undefined}>
          <Who player={player} /> <bdi class="said">{text}</bdi>
        </p>
      ))}
    </figure>
  );
}
