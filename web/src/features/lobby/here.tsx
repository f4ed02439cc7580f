// Who is here, as names. A click on a person opens the form for a challenge, and one on a bot sends it.

import { tableWords } from "../../boards/describe";
import { games } from "../../boards/registry";
import { useStore } from "../../browser/use-store";
import type { LobbyFeed, Person } from "../../net/protocol";
import { Once } from "../../ui/once";
import { Link } from "../../ui/router";
import { news } from "../mine/news";
import { useOthers } from "../people/list";
import { words as peopleWords } from "../people/words";
import { PlayerName } from "../players/name";
import { tableForBots } from "../setup/bots";
import { lastTables } from "../setup/last-table";
import { openSetup } from "../setup/opener";
import { useRated } from "../setup/stakes";
import { challenge } from "../setup/start-options";
import { words } from "./words";

const MOST_IN_LINE = 12;

export function Here({ listing }: { listing: LobbyFeed | null }) {
  const others = useOthers(listing?.people ?? []);
  const people = others.filter(({ bot }) => !bot).slice(0, MOST_IN_LINE);
  const bots = others.filter(({ bot }) => bot).slice(0, MOST_IN_LINE);
  const lines = [people, bots].filter((line) => line.length > 0);
  return (
    <section aria-label={peopleWords.online}>
      <header>
        <h2>{peopleWords.online}</h2>
        <p class="online">{listing && words.online(Math.max(1, listing.online))}</p>
        <Link to="/people" class="link">
          {others.length > people.length + bots.length ? words.all(others.length) : peopleWords.search}
        </Link>
      </header>
      {lines.length === 0 && <p class="nobody muted">{listing && peopleWords.alone}</p>}
      {lines.map((line) => (
        <ul key={line === bots} class="chips">
          {line.map((person) => (
            <li key={person.id}>{person.bot ? <BotChip bot={person} /> : <PersonChip person={person} />}</li>
          ))}
        </ul>
      ))}
    </section>
  );
}

function PersonChip({ person }: { person: Person }) {
  return (
    <button type="button" class="chip player" title={peopleWords.challenge} onClick={() => openSetup(person)}>
      <Caption person={person} />
    </button>
  );
}

function BotChip({ bot }: { bot: Person }) {
  useStore(lastTables);
  const table = { ...tableForBots(), rated: useRated() };
  const game = games.get(table.game);
  return (
    <Once class="chip player" sudden act={async () => news.set(await challenge(bot, table))}>
      <Caption person={bot} />
      <small class="muted">{game && tableWords(game, table)}</small>
    </Once>
  );
}

function Caption({ person }: { person: Person }) {
  const state = person.playing ? "playing" : "free";
  return (
    <>
      <span class="spoken">{peopleWords.challenge}</span>
      <i class={`presence ${state}`} role="img" aria-label={peopleWords.states[state]} />
      <PlayerName player={person} />
    </>
  );
}
