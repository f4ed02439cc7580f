// One table as a button. A click adds it to my seek or takes it out. A per-move one opens or closes a table instead.

import { clockWords, delayWords } from "../../boards/describe";
import { useStore } from "../../browser/use-store";
import type { Table } from "../../net/protocol";
import { session } from "../../net/session";
import { explain, strings } from "../../strings";
import { Once } from "../../ui/once";
import { catalogue } from "../games/catalogue";
import { mine } from "../mine/mine";
import { news } from "../mine/news";
import { rememberTable } from "../setup/last-table";
import { seeker } from "../setup/seeker";
import { useRated } from "../setup/stakes";
import type { Offer } from "./offered";
import type { OpenGame } from "./open-games";
import { words } from "./words";

/** Unlike a seek, a table waits while I am offline. */
async function toggleTable(table: Table, room: string | undefined): Promise<string | null> {
  const answer = await (room
    ? session.ask({ t: "abort", room })
    : session.ask({ t: "create", ...table, reuse: true, seat: Math.floor(Math.random() * 2) }));
  if (answer.t === "ok") rememberTable(table);
  await mine.refresh();
  return answer.t === "error" ? explain(answer) : null;
}

interface Props {
  offer: Offer;
  openGames: OpenGame[];
  picked?(): void;
}

export function Tile({ offer, openGames, picked }: Props) {
  const table = { ...offer.table, rated: useRated() };
  useStore(seeker.tables);
  const isIt = (other: OpenGame["table"]) =>
    !other.position && catalogue.keyOf(other) === catalogue.keyOf(table);
  const slow = table.clock?.per_move;
  const room = useStore(mine)?.rooms.find(
    (each) => each.status === "waiting" && !(each.private || each.link || each.by) && isIt(each),
  )?.room;
  const pressed = slow ? room != null : seeker.has(table);
  const toggle = async () => {
    picked?.();
    if (slow) news.set(await toggleTable(table, room));
    // A seek takes the next click at once, even while there is no connection.
    else (pressed ? seeker.remove(table) : seeker.add(table)).then((problem) => news.set(problem));
  };
  const waiting = new Set(
    openGames.flatMap((each) => (isIt(each.table) ? each.players.map(({ id }) => id) : [])),
  ).size;
  return (
    <Once class="tile" pressed={pressed} act={toggle}>
      <strong>{clockWords(table.clock)}</strong>
      <span>{offer.name}</span>
      <small>{pressed ? strings.page.cancel : delayWords(table.clock)}</small>
      {waiting > 0 && (
        <b
          class="badge"
          role="img"
          aria-label={words.waitingCount(waiting)}
          title={words.waitingCount(waiting)}
        >
          {waiting}
        </b>
      )}
    </Once>
  );
}
