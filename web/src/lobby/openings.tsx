// Who waits for an opponent: the seeks and open tables of others, each a click from its game.

import { useState } from "preact/hooks";
import { joinWords, tableWords } from "../boards/describe";
import { Emblem } from "../boards/emblem";
import type { Game } from "../boards/game";
import { showable } from "../boards/registry";
import { news } from "../mine/news";
import type { LobbyFeed, Maybe, Player, Table } from "../net/protocol";
import { session } from "../net/session";
import { Once } from "../page/once";
import { go, Link, roomPath } from "../page/route";
import { useSteadyRows } from "../page/steady";
import { contacts } from "../people/contacts";
import { PlayerName } from "../players/name";
import { useStore } from "../store";
import { explain, strings } from "../strings";
import { catalogue } from "./catalogue";
import { seeker } from "./seeker";

const words = strings.lobby;

export interface Opening {
  kind: "seek" | "table";
  /** The seek's, or the room's. */
  id: string;
  game: Game;
  table: Table & { position?: Maybe<string> };
  players: Player[];
}

/** Without my own, and those of players whom I have blocked. */
export function useOpenings(listing: LobbyFeed | null): Opening[] {
  const me = useStore(session.me)?.player.id;
  useStore(contacts.lists);
  const seeks = showable(listing?.seeks ?? []).map(
    ({ room: seek, game }): Opening => ({
      kind: "seek",
      id: seek.id,
      game,
      table: seek,
      players: [seek.player],
    }),
  );
  const tables = showable(listing?.tables ?? []).map(({ room, game }): Opening => {
    const players = room.players.flatMap((player) => player ?? []);
    return { kind: "table", id: room.room, game, table: room, players };
  });
  return [...seeks, ...tables].filter(
    ({ players }) => !players.some(({ id }) => id === me || contacts.blocks(id)),
  );
}

export function Openings({ openings }: { openings: Opening[] }) {
  const [gone, setGone] = useState<string[]>([]);
  useStore(seeker.tables);
  // A seek gets a new id when a table is added to it, and its rows must not move for that.
  const { list, rows } = useSteadyRows(
    openings.filter(({ id }) => !gone.includes(id)),
    ({ kind, id, table, players }) => (kind === "seek" ? `${players[0]?.id} ${catalogue.keyOf(table)}` : id),
  );
  const isParty = ({ kind, game, table }: Opening) => kind === "seek" && game.sides(table).length > 2;

  const take = async (opening: Opening) => {
    const { kind, id, table } = opening;
    // `take` would make this my only table, where adding it keeps the others.
    if (isParty(opening)) return news.set(await seeker.add(table));
    const answer = await (kind === "seek"
      ? session.ask({ t: "take", seek: id })
      : session.askAcrossConnections({ t: "join", room: id }));
    if (answer.t === "ok") return kind === "table" && go(roomPath(id));
    news.set(explain(answer));
    if (["seek.gone", "room.full", "room.over"].includes(answer.key ?? "")) setGone((ids) => [...ids, id]);
  };

  const button = (opening: Opening) => {
    if (opening.table.rated && !session.me.value?.player.account) {
      return (
        <Link to="/account" class="button">
          {strings.account.login}
        </Link>
      );
    }
    if (isParty(opening) && seeker.has(opening.table)) return <span class="muted">{words.seeking}</span>;
    return (
      <Once class="button primary" act={() => take(opening)}>
        {opening.game.sides(opening.table).length > 2 || opening.kind === "table" ? words.join : words.take}
      </Once>
    );
  };

  if (rows.length === 0) return <p class="empty">{words.noOpenings}</p>;
  return (
    <ul ref={list} class="openings roster rows card">
      {rows.map(({ id, item }) => {
        if (!item) return <li key={id} class="gap" aria-hidden="true" />;
        const { kind, game, table, players } = item;
        const seats = game.sides(table).length;
        return (
          <li key={id}>
            <Emblem game={game} />
            <div class="about">
              <p class="rivals">
                {players.map((player) => (
                  <span key={player.id} class="player">
                    <PlayerName player={player} linked />
                  </span>
                ))}
              </p>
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
  );
}
