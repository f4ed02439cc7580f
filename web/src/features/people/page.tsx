// The people: a search by name, whom I follow, who is online, and whom I have blocked.

import { useEffect, useState } from "preact/hooks";
import { useStore } from "../../browser/use-store";
import { type Fetched, get } from "../../net/http";
import type { Found, Person, Player } from "../../net/protocol";
import { session } from "../../net/session";
import { explain, strings } from "../../strings";
import { nameOf } from "../../strings/names";
import { Problem } from "../../ui/errors";
import { VERBATIM } from "../../ui/fields";
import { Once } from "../../ui/once";
import { Link } from "../../ui/router";
import { useTitle } from "../../ui/title";
import { useListing } from "../games/listing";
import { news } from "../mine/news";
import { contacts } from "../players/contacts";
import { PlayerName } from "../players/name";
import { PeopleList, useOthers } from "./list";
import { words } from "./words";

const TYPING_MS = 250;
const POLL_MS = 5000;

export function PeoplePage() {
  useTitle(words.title);
  const [typed, setTyped] = useState("");
  const here = useListing()?.people;
  const others = useOthers(here ?? []);
  const { following = [], blocked = [] } = useStore(contacts.lists) ?? {};
  // Nothing tells of the comings and goings of those whom I follow.
  useEffect(() => {
    contacts.lists.refreshSoon();
    const timer = setInterval(() => document.hidden || contacts.lists.refreshSoon(), POLL_MS);
    return () => clearInterval(timer);
  }, []);
  const followed = following
    .map((person) => here?.find(({ id }) => id === person.id) ?? person)
    .sort((a, b) => Number(b.online) - Number(a.online));
  return (
    <main class="page narrow">
      <header>
        <h1>{words.title}</h1>
        <input
          type="search"
          class="search"
          aria-label={words.search}
          placeholder={words.search}
          {...VERBATIM}
          maxLength={80}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </header>
      {typed.trim() ? (
        <Search text={typed.trim()} here={others} />
      ) : (
        <>
          {followed.length > 0 && (
            <section aria-label={words.following}>
              <h2>{words.following}</h2>
              <PeopleList people={followed} empty="" />
            </section>
          )}
          {here && (
            <section aria-label={words.online}>
              <h2>{words.online}</h2>
              <PeopleList people={others} empty={words.alone} />
              {others.length > 0 && <small class="muted">{words.hint}</small>}
            </section>
          )}
          <Link to="/members" class="button all-members">
            {words.members.all}
          </Link>
          {blocked.length > 0 && <Blocked players={blocked} />}
        </>
      )}
    </main>
  );
}

/** The server searches the accounts. Guests are found among those who are `here`. */
function Search({ text, here }: { text: string; here: Person[] }) {
  const me = session.me.value?.player.id;
  const [last, setLast] = useState<{ text: string; fetched: Fetched<Found> }>();
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const fetched = await get<Found>(`/api/players?q=${encodeURIComponent(text)}`);
      if (wanted) setLast({ text, fetched });
    }, TYPING_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text]);
  const { body, refusal } = last?.fetched ?? {};
  const matches = (person: Person) => nameOf(person).toLowerCase().includes(text.toLowerCase());
  const accounts = (body?.players ?? []).filter((each) => last?.text === text || matches(each));
  const found = new Map([...here.filter(matches), ...accounts].map((person) => [person.id, person]));
  found.delete(me ?? "");
  return (
    <section aria-label={strings.player.found}>
      <Problem message={refusal && explain(refusal)} />
      <PeopleList
        key={text}
        people={[...found.values()]}
        empty={last?.text === text ? words.noneFound(text) : strings.page.loading}
      />
    </section>
  );
}

function Blocked({ players }: { players: Player[] }) {
  return (
    <section aria-label={words.blocked}>
      <h2>{words.blocked}</h2>
      <ul class="roster rows card">
        {players.map((player) => (
          <li key={player.id}>
            <p class="about player">
              <PlayerName player={player} linked />
            </p>
            <Once class="button" act={async () => news.set(await contacts.change("unblock", player.id))}>
              {strings.player.unblock}
            </Once>
          </li>
        ))}
      </ul>
    </section>
  );
}
