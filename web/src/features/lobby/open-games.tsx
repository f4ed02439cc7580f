// Who waits for an opponent: the seeks and open tables of others, each a click from its game.

import { useState } from "preact/hooks";
import type { Game } from "../../boards/base/game";
import { tableWords } from "../../boards/describe";
import { Emblem } from "../../boards/pictures";
import { showable } from "../../boards/registry";
import { useStore } from "../../browser/use-store";
import type { LobbyFeed, Maybe, Player, Table } from "../../net/protocol";
import { session } from "../../net/session";
import { explain, joinWords, strings } from "../../strings";
import { Once } from "../../ui/once";
import { go, Link, roomPath } from "../../ui/router";
import { useStableRows } from "../../ui/stable-rows";
import { catalogue } from "../games/catalogue";
import { news } from "../mine/news";
import { contacts } from "../players/contacts";
import { PlayerNames } from "../players/name";
import { rememberTable } from "../setup/last-table";
import { seeker } from "../setup/seeker";
import { words } from "./words";

const USUAL_ROWS = 4;
const MOST_ROWS = 8;

export interface OpenGame {
  kind: "seek" | "table";
  /** The seek's, or the room's. */
  id: string;
  game: Game;
  table: Table & { position?: Maybe<string> };
  players: Player[];
}

/** Without my own, and those of players whom I have blocked. */
export function useOpenGames(listing: LobbyFeed | null): OpenGame[] {
  const me = useStore(session.me)?.player.id;
  useStore(contacts.lists);
  const seeks = showable(listing?.seeks ?? []).map(
    ({ room: seek, game }): OpenGame => ({
      kind: "seek",
      id: seek.id,
      game,
      table: seek,
      players: [seek.player],
    }),
  );
  const tables = showable(listing?.tables ?? []).map(({ room, game }): OpenGame => {
    const players = room.players.flatMap((player) => player ?? []);
    return { kind: "table", id: room.room, game, table: room, players };
  });
  return [...seeks, ...tables].filter(
    ({ players }) => !players.some(({ id }) => id === me || contacts.blocks(id)),
  );
}

const isParty = ({ kind, game, table }: OpenGame) => kind === "seek" && game.sides(table).length > 2;

/** Resolves to false if the seek or the table is gone. */
export async function sitDown(openGame: OpenGame): Promise<boolean> {
  const { kind, id, table } = openGame;
  // `take` would make this my only table, where adding it keeps the others.
  if (isParty(openGame)) {
    news.set(await seeker.add(table));
    return true;
  }
  const answer = await (kind === "seek"
    ? session.ask({ t: "take", seek: id })
    : session.askAcrossConnections({ t: "join", room: id }));
  if (answer.t === "error") {
    news.set(explain(answer));
    return !["seek.gone", "room.full", "room.over"].includes(answer.key ?? "");
  }
  if (!table.position) rememberTable(table);
  if (kind === "table") go(roomPath(id));
  return true;
}

/** The first table of each who waits, and then their others while there is room. */
function fairShare(openGames: OpenGame[]): OpenGame[] {
  const firsts = openGames.filter(
    (each) => openGames.find(({ players }) => players[0]?.id === each.players[0]?.id) === each,
  );
  const kept = [...new Set([...firsts, ...openGames])].slice(0, Math.max(USUAL_ROWS, firsts.length));
  return openGames.filter((each) => kept.slice(0, MOST_ROWS).includes(each));
}

/** `openGames` is null until the server has listed them. */
export function OpenGames({ openGames }: { openGames: OpenGame[] | null }) {
  const [gone, setGone] = useState<string[]>([]);
  const [all, setAll] = useState(false);
  useStore(seeker.tables);
  const standing = openGames?.filter(({ id }) => !gone.includes(id)) ?? [];
  const shown = all ? standing : fairShare(standing);
  // A seek gets a new id when a table is added to it, and its rows must not move for that.
  const { list, rows } = useStableRows(shown, ({ kind, id, table, players }) =>
    kind === "seek" ? `${players[0]?.id} ${catalogue.keyOf(table)}` : id,
  );

  const take = async (openGame: OpenGame) => {
    if (!(await sitDown(openGame))) setGone((ids) => [...ids, openGame.id]);
  };

  const button = (openGame: OpenGame) => {
    if (openGame.table.rated && !session.me.value?.player.account) {
      return (
        <Link to="/account" class="button">
          {strings.account.login}
        </Link>
      );
    }
    if (isParty(openGame) && seeker.has(openGame.table)) return <span class="muted">{words.seeking}</span>;
    return (
      <Once class="button primary" sudden act={() => take(openGame)}>
        {openGame.game.sides(openGame.table).length > 2 || openGame.kind === "table"
          ? words.join
          : words.take}
      </Once>
    );
  };

  return (
    <section aria-label={words.openings}>
      <header>
        <h2>{words.openings}</h2>
        {shown.length < standing.length && (
          <button type="button" class="link" onClick={() => setAll(true)}>
            {words.all(standing.length)}
          </button>
        )}
      </header>
      {rows.length === 0 && <p class="empty">{openGames && words.noOpenings}</p>}
      <ul ref={list} class="openings roster rows card">
        {rows.map(({ id, item }) => {
          if (!item) return <li key={id} class="gap" aria-hidden="true" />;
          const { kind, game, table, players } = item;
          const seats = game.sides(table).length;
          return (
            <li key={id}>
              <Emblem game={game} />
              <div class="about">
                <PlayerNames players={players} />
                <small class="muted">
                  {joinWords(
                    tableWords(game, table),
                    kind === "table" && seats > 2 ? words.freeSeats(seats - players.length) : null,
                  )}
                </small>
              </div>
              {button(item)}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
