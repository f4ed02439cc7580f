// How a game or a table of mine has ended while I was elsewhere, or the rematch that I am offered.

import { resultWords, verdictWords } from "../../boards/describe";
import { games } from "../../boards/registry";
import type { News } from "../../net/protocol";
import { session } from "../../net/session";
import { joinWords, strings } from "../../strings";
import { list } from "../../strings/grammar";
import { nameOf } from "../../strings/names";
import { IconButton } from "../../ui/icon";
import { Link, roomPath } from "../../ui/router";
import { missed } from "./missed";
import { closedWords } from "./news";
import { words } from "./words";

function tableWords({ closed, rated, by }: News): string {
  if (closed) return closedWords(closed, rated, session.me.value?.player.id);
  return by ? words.invitation.withdrawn(nameOf(by)) : words.invitation.tableClosed;
}

function GameNews({ item }: { item: News }) {
  const others = item.players.flatMap((player, seat) => (seat === item.seat ? [] : nameOf(player)));
  const ending = joinWords(verdictWords(item, item.result), resultWords(item.result));
  return (
    <Link to={roomPath(item.room)}>
      <strong>{item.kind === "rematch" ? words.offers.rematch(nameOf(item.by)) : ending}</strong>
      <small>
        {joinWords(games.get(item.game)?.words.title, item.kind === "rematch" ? ending : list(others))}
      </small>
    </Link>
  );
}

export function NewsCard({ item }: { item: News }) {
  return (
    <div class="news card">
      {item.started ? <GameNews item={item} /> : <p>{tableWords(item)}</p>}
      <IconButton icon="cross" label={strings.page.close} onClick={() => missed.dismiss(item)} />
    </div>
  );
}
