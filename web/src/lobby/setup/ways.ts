// The ways to get a game from the form. Each is one of its buttons.

import type { Table } from "../../net/protocol";
import type { Session } from "../../net/session";
import { go, roomPath } from "../../page/route";
import { strings } from "../../strings";
import type { Seeker } from "../seeker";

const words = strings.setup;

export interface Order {
  table: Table;
  seats: number;
  seat: number | null;
  position: string | null;
}

export interface Way {
  label: string;
  /** Why this order cannot go this way, if it cannot. */
  obstacle?(order: Order): string | null;
  /** Resolves to the server's reason, if it refuses. */
  start(order: Order): Promise<string | null>;
}

export function waysToStart(session: Session, seeker: Seeker): Way[] {
  const create = async ({ table, seats, seat, position }: Order, extras: { private: boolean }) => {
    const mine = seat ?? Math.floor(Math.random() * seats);
    const answer = await session.ask({ t: "create", ...table, ...extras, position, seat: mine });
    if (answer.t === "error") return answer.message;
    go(roomPath(answer.room));
    return null;
  };
  return [
    { label: words.invite, start: (order) => create(order, { private: true }) },
    { label: words.open, start: (order) => create(order, { private: false }) },
    {
      label: words.seek,
      obstacle: ({ seat, position }) => (seat != null || position ? words.seekIsPlain : null),
      start: ({ table }) => seeker.start(table),
    },
  ];
}
