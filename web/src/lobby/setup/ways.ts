// The ways to get a game from the form. Each is one of its buttons.

import type { Table } from "../../net/protocol";
import type { Session } from "../../net/session";
import { go, roomPath } from "../../page/route";
import { explain, strings } from "../../strings";
import type { Seeker } from "../seeker";

const words = strings.setup;

export interface Order {
  table: Table;
  seats: number;
  seat: number | null;
  position: string | null;
  /** The computer's level, or null for people. */
  computer: number | null;
}

export interface Way {
  label: string;
  /** Why this button cannot start such a game, or null if it can. */
  obstacle?(order: Order): string | null;
  /** Resolves to the server's reason, if it refuses. */
  start(order: Order): Promise<string | null>;
}

async function create(session: Session, { table, seats, seat, ...rest }: Order, hidden: boolean) {
  const mine = seat ?? Math.floor(Math.random() * seats);
  const answer = await session.ask({ t: "create", ...table, ...rest, private: hidden, seat: mine });
  if (answer.t === "error") return explain(answer);
  go(roomPath(answer.room));
  return null;
}

/** An account's game is public, for its profile. A guest's is private, or it would stay listed after they left. */
export const playComputer = (session: Session, order: Order) =>
  create(session, order, !session.me.value?.player.account);

export function waysToStart(session: Session, seeker: Seeker, { computer }: Order): Way[] {
  if (computer) return [{ label: strings.computer.play, start: (order) => playComputer(session, order) }];
  return [
    { label: words.invite, start: (order) => create(session, order, true) },
    { label: words.open, start: (order) => create(session, order, false) },
    {
      label: words.seek,
      obstacle: ({ seat, position }) => (seat != null || position ? words.seekIsPlain : null),
      start: ({ table }) => seeker.start(table),
    },
  ];
}
