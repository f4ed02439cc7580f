// A tournament's standings, a season's table and a game's leaderboard, as embeds.

import { ratings } from "../../boards/ratings";
import { addressOf } from "../../browser/site";
import type { SeasonInfo } from "../../net/generated/seasons";
import type { Player, Standing, TournamentInfo } from "../../net/protocol";
import { LeaderTable } from "../leaderboard/page";
import { words as leaderboardWords } from "../leaderboard/words";
import { tournamentPath, tournamentRoute } from "../tournaments/describe";
import { SeasonTable } from "../tournaments/season/table";
import { seasonPath, seasonRoute } from "../tournaments/seasons";
import { Standings } from "../tournaments/standings";
import "../tournaments/standings.css";
import { Frame, Remark, Unread } from "./frame";
import { usePolled } from "./polled";

const ROWS = 50;
const [RUNNING_MS, SETTLED_MS] = [5000, 60_000];
const ONLOOKER = { row: null, room: null, unpaired: null, asked_by: [] };

export function StandingsEmbed({ id }: { id: string }) {
  const to = tournamentPath(id);
  const { body, refusal } = usePolled<TournamentInfo>(
    `${tournamentRoute(encodeURIComponent(id))}?limit=${ROWS}`,
    ({ status }) => (status === "ended" ? SETTLED_MS : RUNNING_MS),
  );
  if (!body) return <Unread {...{ to, refusal }} />;
  const open = () => window.open(addressOf(to));
  return (
    <Frame {...{ to, refusal }} title={body.name}>
      <Standings
        tournament={{ ...body, t: "tournament", whole: true, me: ONLOOKER }}
        rows={body.standings}
        more={body.entrants > ROWS ? open : null}
        open={open}
      />
    </Frame>
  );
}

export function SeasonEmbed({ id }: { id: string }) {
  const to = seasonPath(id);
  const { body, refusal } = usePolled<SeasonInfo>(`${seasonRoute(id)}?limit=${ROWS}`, () => SETTLED_MS);
  if (!body) return <Unread {...{ to, refusal }} />;
  const open = () => window.open(addressOf(to));
  return (
    <Frame {...{ to, refusal }} title={body.name}>
      <SeasonTable season={body} more={open} open={open} />
    </Frame>
  );
}

export function LeadersEmbed({ game }: { game: string }) {
  const to = `/leaderboard/${game}`;
  const { body, refusal } = usePolled<{ players: (Player & Standing)[] }>(
    `/api/leaderboard/${game}?limit=${ROWS}`,
    () => SETTLED_MS,
  );
  if (!body) return <Unread {...{ to, refusal }} />;
  if (body.players.length === 0) return <Remark to={to} text={leaderboardWords.empty} />;
  return (
    <Frame {...{ to, refusal }} title={`${leaderboardWords.title} · ${ratings.get(game)?.title}`}>
      <LeaderTable leaders={body.players} />
    </Frame>
  );
}
