// The best accounts in one game.

import { CopyEmbed } from "../embed/copy";
import { openSetup } from "../lobby/setup/opener";
import { usePages } from "../net/fetched";
import type { Player, Standing } from "../net/protocol";
import { session } from "../net/session";
import { GameTabs } from "../page/game-tabs";
import { IconButton } from "../page/icon";
import { More } from "../page/more";
import { Link, playerPath } from "../page/route";
import { useTitle } from "../page/title";
import { embedded } from "../site";
import { useStore } from "../store";
import { strings } from "../strings";
import { Rating } from "./name";

const words = strings.leaderboard;

export function LeaderboardPage({ game }: { game: string }) {
  useTitle(words.title);
  const me = useStore(session.me)?.player.id;
  return (
    <main class="page narrow">
      <header>
        <h1>{words.title}</h1>
        <GameTabs section="leaderboard" game={game} />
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
      <More pages={pages} empty={words.empty} />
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
                  <bdi>{leader.name}</bdi>
                </Link>
                {leader.id !== me && !embedded && (
                  <IconButton
                    icon="swords"
                    label={strings.people.challengeOf(leader.name)}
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
