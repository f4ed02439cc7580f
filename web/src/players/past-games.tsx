// A player's finished games, newest first, each with its last position and how it went for them.

import { joinWords, resultWords, tableWords } from "../boards/describe";
import { showable } from "../boards/registry";
import { usePages } from "../net/fetched";
import type { Result, Summary } from "../net/protocol";
import { More } from "../page/more";
import { Link, roomPath } from "../page/route";
import { strings } from "../strings";
import { Change, PlayerName } from "./name";

const words = strings.profile;

function outcomeFor(seat: number, { winners, reason }: Result): keyof typeof words.outcomes {
  if (reason === "aborted") return "aborted";
  if (winners.length === 0) return "drew";
  return winners.includes(seat) ? "won" : "lost";
}

export function PastGames({ url, player }: { url: string; player: string }) {
  const pages = usePages<Summary>(url, "rooms");
  return (
    <section aria-label={words.past}>
      <h2>{words.past}</h2>
      <ul class="past rows card">
        {showable(pages.items ?? []).map(({ room, game }) => {
          const seat = room.players.findIndex((each) => each?.id === player);
          const outcome = room.result && outcomeFor(seat, room.result);
          return (
            <li key={room.room}>
              <Link to={roomPath(room.room)}>
                <div class="emblem" aria-hidden="true">
                  <game.Preview view={room.view ?? game.sample(room)} variant={room.variant} facing={seat} />
                </div>
                <div class="about">
                  <p class="rivals">
                    {room.players.map(
                      (rival, each) =>
                        rival &&
                        each !== seat && (
                          <span key={each} class="player">
                            <PlayerName player={rival} />
                          </span>
                        ),
                    )}
                  </p>
                  <small class="muted">{joinWords(tableWords(game, room), strings.page.date(room.at))}</small>
                </div>
                <p class={`outcome ${outcome}`}>
                  <strong>{outcome && words.outcomes[outcome]}</strong>{" "}
                  <Change change={room.ratings?.[seat]} />
                  <small class="muted">{room.result && resultWords(room.result)}</small>
                </p>
              </Link>
            </li>
          );
        })}
      </ul>
      <More pages={pages} empty={words.noGames} />
    </section>
  );
}
