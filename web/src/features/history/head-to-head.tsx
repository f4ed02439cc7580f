// The score of all the games between two players. It shows nothing until they have finished one.

import { games } from "../../boards/registry";
import { useStore } from "../../browser/use-store";
import { useLoaded } from "../../net/fetched";
import type { Score } from "../../net/generated/history";
import { type Fetched, fetchedOf, get } from "../../net/http";
import type { Player } from "../../net/protocol";
import { session } from "../../net/session";
import { joinWords, strings } from "../../strings";
import { nameOf } from "../../strings/names";
import { Link } from "../../ui/router";
import type { Room } from "../games/state";
import { MY_GAMES } from "../mine/history-link";
import { against, queryOf } from "./filters";
import { useReloadAfterGames } from "./reloads";
import { countOf, ScoreBar } from "./score";
import { playerRoute } from "./sources";

interface Props {
  /** I, or else an account. */
  one: Player;
  other: Player;
  game?: string | undefined;
  /** They are at the board. Whoever left it for the list would count as away. */
  playing?: boolean;
}

const points = (won: number, drawn: number) =>
  `${won + Math.floor(drawn / 2) || (drawn ? "" : 0)}${drawn % 2 ? "½" : ""}`;

async function scoreOf({ one, other, game }: Props): Promise<Fetched<Score>> {
  if (one.id === session.me.value?.player.id)
    return fetchedOf(await session.ask({ t: "versus", player: other.id, game }));
  return get(`${playerRoute(one.name)}/versus/${other.id}${queryOf({ game })}`);
}

function HeadToHead(props: Props) {
  const { one, other, game, playing } = props;
  const version = useReloadAfterGames(Number(Boolean(playing)));
  const { body: score } = useLoaded(version, () => scoreOf(props));
  if (!score || countOf(score) === 0) return null;
  const mine = one.id === session.me.value?.player.id;
  const title = joinWords(strings.game.headToHead, game && games.get(game)?.words.title);
  return (
    <section class="head-to-head card" aria-label={strings.game.headToHead}>
      <small class="muted">{title}</small>
      <p>
        <bdi>{mine ? strings.game.you : nameOf(one)}</bdi>{" "}
        <strong>
          {points(score.won, score.drawn)} – {points(score.lost, score.drawn)}
        </strong>{" "}
        <bdi>{nameOf(other)}</bdi>
      </p>
      <ScoreBar score={score} />
      {mine && !playing && (
        <Link to={MY_GAMES + queryOf({ game, ...against(other) })} class="link">
          {strings.game.together(countOf(score))}
        </Link>
      )}
    </section>
  );
}

/** Mine, private games included. */
export function ScoreAgainst({ player, ...rest }: { player: Player } & Pick<Props, "game" | "playing">) {
  const me = useStore(session.me)?.player;
  if (!me || me.id === player.id) return null;
  return <HeadToHead key={`${player.id} ${rest.game}`} one={me} other={player} {...rest} />;
}

/** Of two people. A spectator sees their public and rated games, if at least one of them has an account. */
export function ScoreAtTable({ room }: { room: Room }) {
  const me = session.me.value?.player.id;
  const [first, second, ...more] = room.players;
  if (!first || !second || more.length > 0) return null;
  if ([first, second].some(({ computer, erased }) => computer || erased)) return null;
  const leads = second.id === me || (first.id !== me && !first.account);
  const [one, other] = leads ? [second, first] : [first, second];
  if (one.id !== me && !one.account) return null;
  return (
    <HeadToHead
      key={`${one.id} ${other.id}`}
      {...{ one, other }}
      game={room.game}
      playing={room.status === "playing"}
    />
  );
}
