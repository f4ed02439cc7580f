// The form's choice of who takes the other seats: anybody, the computer, or people by name.

import { useStore } from "../../browser/use-store";
import type { Player } from "../../net/protocol";
import { session } from "../../net/session";
import { strings } from "../../strings";
import { nameOf } from "../../strings/names";
import { Choice } from "../../ui/fields";
import { lastOnline } from "../games/listing";
import { contacts } from "../players/contacts";
import { LEVELS } from "./computer";
import { words } from "./words";

/** Of the computer in a seat for which nobody is invited. */
const FILLING_LEVEL = 3;

/** The first is anybody (null), a level of the computer, or a player. Others count only after a player. */
export type Rivals = (Player | number | null)[];

const isPlayer = (rival: Rivals[number] | undefined): rival is Player =>
  typeof rival === "object" && rival != null;

export function seatingOf(rivals: Rivals, seats: number): { invited: Player[]; computer: number | null } {
  const [first = null] = rivals;
  if (!isPlayer(first)) return { invited: [], computer: first };
  const invited = rivals.slice(0, seats - 1).filter(isPlayer);
  return { invited, computer: invited.length < seats - 1 ? FILLING_LEVEL : null };
}

export function RivalFields(props: { rivals: Rivals; seats: number; change(rivals: Rivals): void }) {
  const { rivals, seats, change } = props;
  const me = session.me.value?.player.id;
  const known = [
    ...rivals.filter(isPlayer),
    ...(useStore(contacts.lists)?.following ?? []),
    ...lastOnline.value,
  ];
  const people = [...new Map(known.map((player) => [player.id, player])).values()]
    .filter(({ id }) => id !== me && !contacts.blocks(id))
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
  const idOf = (rival: Rivals[number] | undefined) => (isPlayer(rival) ? rival.id : (rival ?? null));
  const fields = Array.from(
    { length: isPlayer(rivals[0]) ? seats - 1 : 1 },
    (_, place) => rivals[place] ?? null,
  );

  const field = (rival: Rivals[number], place: number) => {
    const free = people.filter(({ id }) => !fields.some((other, at) => at !== place && idOf(other) === id));
    const choices = place ? [null, ...free] : [null, ...LEVELS, ...free];
    const labelOf = (choice: Rivals[number]) => {
      if (isPlayer(choice)) return nameOf(choice);
      return choice || place ? strings.computer.name(choice ?? FILLING_LEVEL) : strings.terms.person;
    };
    return (
      <Choice
        key={place}
        label={place ? words.another(place + 2) : strings.terms.opponent}
        names={choices.map(labelOf)}
        chosen={choices.findIndex((choice) => idOf(choice) === idOf(rival))}
        choose={(index) => change(fields.with(place, choices[index] ?? null))}
      />
    );
  };
  return <>{fields.map(field)}</>;
}
