// The games that I have imported, the latest first. Each can be opened or deleted, and all downloaded.

import { useState } from "preact/hooks";
import { tableWords } from "../../boards/describe";
import { RoomPicture } from "../../boards/pictures";
import { showable } from "../../boards/registry";
import { usePagesOf } from "../../net/fetched";
import type { Player, Summary } from "../../net/protocol";
import { strings } from "../../strings";
import { nameOf } from "../../strings/names";
import { ConfirmButton } from "../../ui/confirm-button";
import { Problem } from "../../ui/errors";
import { LoadMore } from "../../ui/load-more";
import { Link, roomPath } from "../../ui/router";
import { useRequest } from "../../ui/use-request";
import { Download } from "../history/download";
import { wishOf } from "../history/filters";
import { ownGames } from "../history/sources";
import { words } from "./words";

const WISH = { ...wishOf({}), imported: true };

function scoreOf({ result, players }: Summary): string {
  if (!result || result.reason === "unfinished") return "*";
  return players
    .map((_, seat) => (result.winners.length ? Number(result.winners.includes(seat)) : "½"))
    .join("–");
}

export function Shelf({ me, version }: { me: Player; version: number }) {
  const [deleted, setDeleted] = useState(0);
  const { ask, problem } = useRequest(() => setDeleted((was) => was + 1));
  const source = ownGames(me);
  const pages = usePagesOf((cursor) => source.page(WISH, cursor), "rooms", { version: version + deleted });
  return (
    <section class="shelf" aria-label={words.shelf}>
      <h2>{words.shelf}</h2>
      <Problem message={problem} />
      <ul class="past rows card">
        {showable(pages.items ?? []).map(({ room, game }) => {
          const title = strings.game.versus(room.players.map(nameOf));
          return (
            <li key={room.room}>
              <Link to={roomPath(room.room)}>
                <div class="emblem" aria-hidden="true">
                  <RoomPicture {...{ game, room }} facing={0} />
                </div>
                <div class="about">
                  <bdi>{title}</bdi>
                  <small class="muted">
                    {[scoreOf(room), tableWords(game, room), room.event, room.date]
                      .filter(Boolean)
                      .join(" · ")}
                  </small>
                </div>
              </Link>
              <ConfirmButton
                label={words.forget}
                question={words.reallyForget(title)}
                act={() => ask({ t: "forget", room: room.room })}
              />
            </li>
          );
        })}
      </ul>
      <LoadMore pages={pages} empty={words.none} />
      {Boolean(pages.items?.length) && <Download label={words.download} read={() => source.file(WISH)} />}
    </section>
  );
}
