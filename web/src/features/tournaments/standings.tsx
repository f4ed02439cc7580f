// The standings, with every result: by rounds, as a cross-table, or as an arena's sheet.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../../net/fetched";
import type { Mark, Row, TournamentFrame, TournamentInfo } from "../../net/protocol";
import { strings, wordFor } from "../../strings";
import { Name } from "../../ui/name";
import { Rating } from "../players/name";
import { entrantName, progressWords, rankWords, tournamentRoute, winWorth } from "./describe";
import { MarkCell } from "./marks";
import { words } from "./words";

const PAGE = 50;
const ARENA_MARKS = 12;

/** A large tournament's frame has only the leaders, so more are fetched on request. My own row is always there. */
export function useRows({ id, seq, whole, standings, entrants, me }: TournamentFrame) {
  const [limit, setLimit] = useState(0);
  const url = whole || !limit ? null : `${tournamentRoute(id)}?limit=${limit}`;
  const listed = useFetched<TournamentInfo>(url, { version: seq })?.body?.standings ?? standings;
  const unlisted = me.row && !listed.some(({ number }) => number === me.row?.number) ? [me.row] : [];
  return {
    rows: [...listed, ...unlisted],
    more: !whole && listed.length < entrants ? () => setLimit(listed.length + PAGE) : null,
  };
}

export function tiebreakWords(tournament: TournamentInfo, name: string, value: number): string {
  // Sonneborn-Berger multiplies points by points.
  const power = { performance: 0, sonneborn_berger: 2 }[name] ?? 1;
  return words.figure(value * winWorth(tournament) ** power);
}

/** Each one's abbreviation and full name. Draughts players know Buchholz as Solkoff. */
export function tiebreaksOf({ game, system, standings, round }: TournamentInfo) {
  const names = system === "knockout" || round === 0 ? [] : Object.keys(standings[0]?.tiebreaks ?? {});
  return names.map((name) => {
    // The direct encounter can apply again, as `direct_2`.
    const [kind = name, time] = name.split(/_(?=\d)/);
    const known = game === "draughts" ? kind.replace("buchholz", "solkoff") : kind;
    const again = time ? `-${time}` : "";
    return {
      name,
      short: (wordFor(words.tiebreaksShort, known) ?? kind) + again,
      full: (wordFor(words.tiebreaks, known) ?? kind) + again,
    };
  });
}

interface Column {
  title: ComponentChildren;
  /** Null where an entrant would meet themselves. */
  marks(row: Row): Mark[] | null;
}

function columnsOf({ system, round }: TournamentFrame, rows: Row[]): Column[] {
  if (round === 0 || system === "knockout") return [];
  if (system === "arena") return [{ title: words.games, marks: ({ sheet }) => sheet.slice(-ARENA_MARKS) }];
  if (system === "swiss") {
    return Array.from({ length: round }, (_, index) => ({
      title: <abbr title={words.round(index + 1)}>{index + 1}</abbr>,
      marks: ({ sheet }) => sheet.filter((mark) => mark.round === index + 1),
    }));
  }
  return rows.map((rival, index) => ({
    title: <abbr title={entrantName(rival)}>{index + 1}</abbr>,
    marks: (row) => (row === rival ? null : row.sheet.filter(({ opponent }) => opponent === rival.number)),
  }));
}

interface Props {
  tournament: TournamentFrame;
  rows: Row[];
  more: (() => void) | null;
  open(player: string): void;
}

export function Standings({ tournament, rows, more, open }: Props) {
  const begun = tournament.round > 0;
  const over = tournament.status === "ended";
  const title = begun ? words.standings : words.entrants(tournament.entrants);
  const [columns, tiebreaks] = [columnsOf(tournament, rows), tiebreaksOf(tournament)];
  // A cross-table's columns go by the rows' numbers, so places that differ from those need a column.
  const numbered = !begun || tournament.system === "round_robin";
  const placed = begun && numbered && rows.some((row, index) => rankWords(row) !== String(index + 1));
  if (rows.length === 0) return <p class="empty">{words.nobody}</p>;
  return (
    <section class="ranking" aria-label={words.standings}>
      <h2>{title}</h2>
      <div class="sideways card">
        <table class={`cross-table ${tournament.system}`}>
          <thead>
            <tr>
              <th scope="col">{words.rank}</th>
              <th scope="col">{tournament.pairs ? words.pair : words.player}</th>
              {placed && <th scope="col">{words.placing}</th>}
              {begun && <th scope="col">{tournament.system === "knockout" ? words.stage : words.points}</th>}
              {columns.map((column, index) => (
                <th key={index} scope="col" class="results">
                  {column.title}
                </th>
              ))}
              {tiebreaks.map(({ name, short, full }) => (
                <th key={name} scope="col">
                  <abbr title={full}>{short}</abbr>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={row.player.id} class={row.number === tournament.me.row?.number ? "mine" : undefined}>
                <td class={placed ? "muted" : undefined}>{numbered ? index + 1 : rankWords(row)}</td>
                <th scope="row">
                  <button
                    type="button"
                    class="player"
                    aria-haspopup="dialog"
                    onClick={() => open(row.player.id)}
                  >
                    <Name text={entrantName(row)} />
                    {!row.partner && <Rating {...row.player} />}
                    {row.attendance !== "present" && (!over || row.attendance === "expelled") && (
                      <span class="tag">{words.attendance[row.attendance]}</span>
                    )}
                    {row.streak && !over && <span class="tag urgent">×2</span>}
                  </button>
                </th>
                {placed && <td>{rankWords(row)}</td>}
                {begun && <td class="points">{progressWords(tournament, row)}</td>}
                {columns.map(({ marks }, column) => (
                  <td key={column} class={marks(row) ? "results" : "results self"}>
                    {marks(row)?.map((mark, each) => (
                      <MarkCell key={each} {...{ tournament, mark, rows }} />
                    ))}
                  </td>
                ))}
                {tiebreaks.map(({ name }) => (
                  <td key={name} class="muted">
                    {tiebreakWords(tournament, name, row.tiebreaks[name] ?? 0)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more && (
        <button type="button" class="button" onClick={more}>
          {strings.page.more}
        </button>
      )}
    </section>
  );
}
