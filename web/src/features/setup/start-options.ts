// How the form can start a game: by a link, an open table, a seek, a challenge or against the computer.

import { games } from "../../boards/registry";
import type { Create } from "../../net/generated/requests";
import type { Player, Table } from "../../net/protocol";
import { session } from "../../net/session";
import { isRealTime } from "../../net/time-control";
import { explain, strings } from "../../strings";
import { go, roomPath, shownRoom } from "../../ui/router";
import { lastLevel } from "./computer";
import { seeker } from "./seeker";
import { words } from "./words";

interface Seating {
  table: Table;
  seats: number;
  seat: number | null;
  position: string | null;
  /** What the odds change in the request, once my seat is drawn. */
  odds?: ((seat: number) => Partial<Create>) | null;
  /** The level of the computer, if it takes the seats that nobody is invited to. */
  computer: number | null;
}

export interface Order extends Seating {
  invited: Player[];
  private: boolean;
}

export interface StartOption {
  label: string;
  /** Why this button cannot start such a game, if it cannot. */
  obstacle?: string | null;
  /** Resolves to the server's reason, if it refuses. */
  start(): Promise<string | null>;
}

async function create({ table, seats, seat, position, odds, computer }: Seating, how: Partial<Create>) {
  const mine = seat ?? Math.floor(Math.random() * seats);
  const from = shownRoom();
  const answer = await session.ask({
    ...how,
    ...table,
    position,
    computer,
    seat: mine,
    ...odds?.(mine),
    t: "create",
  });
  if (answer.t === "error") return explain(answer);
  // Unless my seek has taken me to a person meanwhile.
  if (!shownRoom() || shownRoom() === from) go(roomPath(answer.room));
  return null;
}

/** An account's game is public, for its profile. A guest's is private, or it would stay listed after they left. */
export function seatComputer(seating: Seating) {
  lastLevel(seating.table.game).set(String(seating.computer));
  return create(seating, { private: !session.me.value?.player.account });
}

function plainSeating(table: Table, computer: number | null): Seating {
  const seats = games.get(table.game)?.sides(table).length ?? 2;
  return { table, seats, seat: null, position: null, computer };
}

/** In one click: the table's variant and options, with no clock. */
export const playComputer = ({ game, variant, options }: Table, level = Number(lastLevel(game).value)) =>
  seatComputer(plainSeating({ game, variant, options }, level));

/** In one click. */
export const challenge = ({ id }: Player, table: Table) =>
  create(plainSeating(table, null), { invite: [id], lapse: isRealTime(table.clock) });

export function startOptions(order: Order): StartOption[] {
  const { table, seat, position, odds, computer, invited } = order;
  // Nobody can play two timed games at once, so such a table ends when another game of mine starts.
  const waitFor = (how: Partial<Create>) => () =>
    create(order, { ...how, private: order.private, lapse: isRealTime(table.clock) });
  if (invited.length > 0)
    return [{ label: words.send, start: waitFor({ invite: invited.map(({ id }) => id) }) }];
  if (computer) return [{ label: strings.computer.play, start: () => seatComputer(order) }];
  const unlisted = order.private ? words.privateIsByLink : null;
  return [
    { label: words.invite, start: waitFor({ link: true }) },
    { label: words.open, obstacle: unlisted, start: waitFor({}) },
    {
      label: words.seek,
      obstacle:
        unlisted ?? (odds ? words.odds.notSought : seat != null || position ? words.seekIsPlain : null),
      // A seek ends with its tab, and a per-move game may find its opponent tomorrow.
      start: table.clock?.per_move ? waitFor({ reuse: true }) : () => seeker.add(table),
    },
  ];
}
