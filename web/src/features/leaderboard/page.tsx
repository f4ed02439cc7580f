// The best accounts in one game.

import { GameTabs } from "../../boards/game-tabs";
import { embedded } from "../../browser/site";
import { useStore } from "../../browser/use-store";
import { usePages } from "../../net/fetched";
import type { Player, Standing } from "../../net/protocol";
import { session } from "../../net/session";
import { CopyEmbed } from "../../ui/copy-embed";
import { IconButton } from "../../ui/icon";
import { LoadMore } from "../../ui/load-more";
import { Name } from "../../ui/name";
import { Link, playerPath } from "../../ui/router";
import { useTitle } from "../../ui/title";
import { Rating } from "../players/name";
import { openSetup } from "../setup/opener";
import { words } from "./words";
import "./leaderboard.css";

export function LeaderboardPage({ game }: { game: string }) {
  useTitle(words.title);
  const me = useStore(session.me)?.player.id;
  return (
    <main class="page narrow">
      <header>
        <h1>{words.title}</h1>
        <GameTabs section="leaderboard" game={game} variants />
      </header>
      <Leaders key={game} game={game} me={me} />
      <CopyEmbed path={`/leaderboard/${game}`} width={480} />
    </main>
  );
}

function Leaders({ game, me }: { game: string; me: string | undefined }) {
  const pages = usePages<Player & Standing>(`/api/leaderboard/${game}?limit=50`, "players");
  const leaders = pages.items ?? [];
  return (
    <section>
      {leaders.length > 0 && <LeaderTable {...{ leaders, me }} />}
      {leaders.some(({ provisional }) => provisional) && <small class="muted">{words.provisional}</small>}
      <LoadMore pages={pages} empty={words.empty} />
    </section>
  );
}

export function LeaderTable({ leaders, me }: { leaders: (Player & Standing)[]; me?: string | undefined }) {
  return (
    <table class="leaders card">
      <thead>
        <tr>
          {words.columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {leaders.map((leader, index) => (
          <tr key={index} class={leader.id === me ? "mine" : undefined}>
            <td>{index + 1}</td>
            <th scope="row">
              <div class="player">
                <Link to={playerPath(leader.name)} class="player-link">
                  <Name text={leader.name} />
                </Link>
                {leader.id !== me && !embedded && (
                  <IconButton
                    icon="swords"
                    label={words.challengeOf(leader.name)}
                    onClick={() => openSetup({ ...leader, account: true })}
                  />
                )}
              </div>
            </th>
            <td>
              <Rating {...leader} />
            </td>
            <td>{leader.games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
