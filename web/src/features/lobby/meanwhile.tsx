// What a seek that has waited a while is offered: the nearest seek of its game, a bot, and the computer.

import { useEffect, useState } from "preact/hooks";
import { tableWords } from "../../boards/describe";
import { showable } from "../../boards/registry";
import { useStore } from "../../browser/use-store";
import type { Table } from "../../net/protocol";
import { serverTime } from "../../net/server-time";
import { session } from "../../net/session";
import { strings } from "../../strings";
import { IconButton } from "../../ui/icon";
import { Once } from "../../ui/once";
import { go, path, roomPath } from "../../ui/router";
import { useListing } from "../games/listing";
import { givesWay, mine } from "../mine/mine";
import { news } from "../mine/news";
import { useOthers } from "../people/list";
import { PlayerName } from "../players/name";
import { tableForBots } from "../setup/bots";
import { seeker } from "../setup/seeker";
import { challenge, playComputer } from "../setup/start-options";
import { nearest } from "./nearest";
import { sitDown, useOpenGames } from "./open-games";
import { words } from "./words";

const PATIENCE_MS = 15_000;

export function Meanwhile() {
  const tables = useStore(seeker.tables);
  const since = useStore(mine)?.seek?.since;
  const [due, setDue] = useState<number | null>(null);
  useEffect(() => {
    if (since == null) return;
    const timer = setTimeout(() => setDue(since), since + PATIENCE_MS - serverTime.now());
    return () => clearTimeout(timer);
  }, [since]);
  if (tables.length === 0 || due !== since) return null;
  return <Offers tables={tables} close={() => setDue(null)} />;
}

function Offers({ tables, close }: { tables: Table[]; close(): void }) {
  const listing = useListing();
  const account = session.me.value?.player.account;
  const others = useOpenGames(listing).filter(
    ({ table }) => (account || !table.rated) && !table.clock?.per_move && !seeker.has(table),
  );
  const person = nearest(others, tables);
  const bot = useOthers(listing?.people ?? []).find((each) => each.bot);
  const [[own], [botTable]] = [showable(tables), showable([tableForBots(tables)])];
  // Outside the lobby, I have found something to do, and only a person is news.
  const idle = useStore(path) === "/";
  if (!listing || !own || !(idle || person)) return null;
  const toComputer = async () => {
    const { game, variant } = own.room;
    const begun = mine.value?.rooms.find(
      (each) => each.status === "playing" && givesWay(each) && each.game === game && each.variant === variant,
    );
    if (begun) go(roomPath(begun.room));
    else news.set(await playComputer(own.room));
  };
  return (
    <section class="meanwhile card" aria-label={words.meanwhile}>
      <header>
        <strong>{words.meanwhile}</strong>
        <IconButton icon="cross" label={strings.page.close} onClick={close} />
      </header>
      {person?.players[0] && (
        <Once key={person.id} class="offered" sudden act={() => sitDown(person)}>
          <span class="player">
            <PlayerName player={person.players[0]} />
          </span>
          <small class="muted">{tableWords(person.game, person.table)}</small>
        </Once>
      )}
      {idle && bot && botTable && (
        <Once
          key={bot.id}
          class="offered"
          sudden
          act={async () => news.set(await challenge(bot, botTable.room))}
        >
          <span class="player">
            <PlayerName player={bot} />
          </span>
          <small class="muted">{tableWords(botTable.game, botTable.room)}</small>
        </Once>
      )}
      {idle && (
        <Once key="computer" class="offered" sudden act={toComputer}>
          <span class="player">{strings.computer.title}</span>
          <small class="muted">{words.untilSomebodyComes}</small>
        </Once>
      )}
    </section>
  );
}
