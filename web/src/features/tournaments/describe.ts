// A tournament in words and addresses: its terms, its points, and what it waits for.

import { tableWords } from "../../boards/describe";
import { games } from "../../boards/registry";
import type { ListedTournament, Maybe, Player, Row, TournamentInfo } from "../../net/protocol";
import { joinWords, strings } from "../../strings";
import { nameOf } from "../../strings/names";
import { words } from "./words";

export const MOST_ROUNDS = 30;
/** What the organiser can turn off. */
export const ARENA_RULES = ["streaks", "berserk", "short_draws"] as const;

export const tournamentPath = (id: string) => `/tournament/${id}`;
export const tournamentRoute = (id: string) => `/api/tournaments/${id}`;
export const localZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

export function termsWords(tournament: ListedTournament): string {
  const { system, rounds, duration } = tournament;
  const game = games.get(tournament.game);
  return joinWords(
    tournament.wooden ? words.wooden : null,
    words.systems[system],
    duration ? strings.clock.base(duration) : system === "swiss" && rounds ? words.rounds(rounds) : null,
    ...(game ? tableWords(game, tournament).split(" · ") : []),
  );
}

export function stageWords({ status, starts, ends, round, rounds, system }: ListedTournament): string {
  if (status === "ended") return ends ? strings.page.date(ends) : words.over;
  if (status === "waiting") return starts ? words.startsAt(starts) : words.notBegun;
  return system === "arena" || !round ? words.running : words.roundOf(round, rounds ?? round);
}

/** A knockout's round by its name. The one after the final is the winner's. */
export const knockoutStage = ({ rounds, round: latest }: ListedTournament, round: number) =>
  round > (rounds ?? latest)
    ? words.winner
    : (words.stages[(rounds ?? latest) - round] ?? words.round(round));

/** How far an entrant has come: in points, but in a knockout by the round. */
export const progressWords = (tournament: ListedTournament, { points, tiebreaks }: Row) =>
  tournament.system === "knockout"
    ? knockoutStage(tournament, tiebreaks.reached ?? 1)
    : pointsWords(tournament, points);

export const rankWords = ({ rank, unplaced }: Row) => (unplaced ? "–" : String(rank));

export function placeWords(tournament: ListedTournament, row: Row): string {
  if (row.unplaced) return words.unplaced;
  const progress = progressWords(tournament, row);
  if (tournament.system === "knockout") return words.reached(progress);
  return words.myPlace(row.rank, tournament.entrants, progress);
}

export const namesOf = (players: Maybe<Player>[]) => players.filter(Boolean).map(nameOf).join(" & ");
export const entrantName = ({ player, partner }: Row) => namesOf([player, partner]);

/** Each entrant who has come first. Partners follow each other. */
export const winnerNames = ({ winners, pairs }: ListedTournament) =>
  pairs
    ? winners.flatMap((each, index) => (index % 2 ? [] : namesOf([each, winners[index + 1]])))
    : winners.map(nameOf);

/** Draughts players count 2 for a win and 1 for a draw, as an arena does anyway. */
export const winWorth = ({ game, system }: Pick<ListedTournament, "game" | "system">) =>
  game === "draughts" && system !== "arena" ? 2 : 1;

export function pointsWords(tournament: ListedTournament, points: number): string {
  const shown = points * winWorth(tournament);
  return shown % 1 === 0.5 ? `${Math.floor(shown) || ""}½` : String(shown);
}

/** The seats of a side. Partners sit across from each other. */
export const seatsOf = ({ pairs }: ListedTournament, side: number) => (pairs ? [side, side + 2] : [side]);

/** `until` is the time that a countdown after the text runs to. */
export function awaitedWords(tournament: TournamentInfo): { text: string; until?: Maybe<number> } {
  const { awaited, ending, round, unfinished, organiser } = tournament;
  switch (awaited) {
    case null:
      return {
        text: ending === "never_begun" && round ? words.forgotten : words.endings[ending ?? "finished"],
      };
    case "organiser":
      if (!round && tournament.starts) return { text: stageWords(tournament) };
      return { text: words.awaited.organiser(nameOf(organiser), round && round + 1) };
    case "start":
      return { text: stageWords(tournament), until: tournament.starts };
    case "pairing":
      return { text: words.awaited.pairing };
    case "rest":
      return { text: words.awaited.rest(round + 1), until: tournament.next_round };
    case "finish":
      return { text: words.awaited.finish };
    case "games":
      return tournament.system === "arena"
        ? { text: words.awaited.arena, until: tournament.ends }
        : { text: words.awaited.games(stageWords(tournament), unfinished) };
  }
}
