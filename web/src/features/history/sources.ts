// Where past games are read from: all of my own over the socket, or anybody's public ones over HTTP.

import type { Page } from "../../net/fetched";
import type { Tallies } from "../../net/generated/history";
import { type Fetched, fetchedOf, get } from "../../net/http";
import type { Player, RoomPage, Summary } from "../../net/protocol";
import { session } from "../../net/session";
import { queryOf, type Wish } from "./filters";

const PAGE = 20;

export type PastGame = Summary & { seat?: number; private?: boolean; ended?: number };

export interface Source {
  /** Whose games they are. */
  player: string;
  page(wish: Wish, cursor: string | undefined): Promise<Fetched<Page<"rooms", PastGame>>>;
  results(wish: Wish): Promise<Fetched<Tallies>>;
  file(wish: Wish): Promise<Fetched<File>>;
}

export const playerRoute = (name: string) => `/api/players/${encodeURIComponent(name)}`;

async function fileOf(response: Response): Promise<File> {
  const name = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  const content = await response.blob();
  return new File([content], name ?? "games", { type: content.type });
}

export function ownGames(me: Player): Source {
  return {
    player: me.id,
    page: async (wish, cursor) =>
      fetchedOf(await session.ask({ t: "history", ...wish, limit: PAGE, cursor })),
    results: async (wish) => fetchedOf(await session.ask({ t: "results", ...wish })),
    file: (wish) =>
      get(
        `/api/history/export${queryOf(wish)}`,
        { headers: { Authorization: `Bearer ${session.activeToken}` } },
        fileOf,
      ),
  };
}

export function publicGames({ id }: Pick<Player, "id">): Source {
  const route = playerRoute(id);
  return {
    player: id,
    page: (wish, cursor) => get<RoomPage>(`${route}/rooms${queryOf({ ...wish, limit: PAGE, cursor })}`),
    results: (wish) => get(`${route}/results${queryOf(wish)}`),
    file: (wish) => get(`${route}/export${queryOf(wish)}`, {}, fileOf),
  };
}
