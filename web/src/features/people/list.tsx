// People as rows: whether each is here, and a click to challenge them or to watch their game.

import { useStore } from "../../browser/use-store";
import type { Person } from "../../net/protocol";
import { session } from "../../net/session";
import { Link, roomPath } from "../../ui/router";
import { useStableRows } from "../../ui/stable-rows";
import { contacts } from "../players/contacts";
import { PlayerName } from "../players/name";
import { openSetup } from "../setup/opener";
import { words } from "./words";

/** Without me and those whom I have blocked. Those whom I follow come first, and then those who are free. */
export function useOthers(people: Person[]): Person[] {
  const me = useStore(session.me)?.player.id;
  useStore(contacts.lists);
  const rank = ({ id, playing }: Person) => (contacts.follows(id) ? 0 : 2) + Number(playing);
  return people.filter(({ id }) => id !== me && !contacts.blocks(id)).sort((a, b) => rank(a) - rank(b));
}

export function PeopleList({ people, most, empty }: { people: Person[]; most?: number; empty: string }) {
  const { list, rows } = useStableRows(people.slice(0, most), ({ id }) => id);
  if (rows.length === 0) return <p class="empty">{empty}</p>;
  return (
    <ul ref={list} class="people roster rows card">
      {rows.map(({ id, item: person }) => {
        if (!person) return <li key={id} class="gap" aria-hidden="true" />;
        const state = !person.online ? "offline" : person.playing ? "playing" : "free";
        return (
          <li key={id}>
            <div class="about">
              <p class="player">
                <PlayerName player={person} linked />
                {contacts.follows(id) && (
                  <span class="star" role="img" aria-label={words.followed} title={words.followed}>
                    ★
                  </span>
                )}
              </p>
              <small class={`presence ${state}`}>
                {words.states[state]}
                {person.room && <Link to={roomPath(person.room)}>{words.watch}</Link>}
              </small>
            </div>
            <button
              type="button"
              class="button"
              disabled={contacts.blocks(id)}
              onClick={() => openSetup(person)}
            >
              {words.challenge}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
