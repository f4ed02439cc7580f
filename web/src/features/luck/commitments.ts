// The commitments that this browser saw before their secrets. One that came with its secret would prove nothing.

import { useLayoutEffect } from "preact/hooks";
import { StoredValue } from "../../browser/stored";
import type { Room } from "../games/state";

const ROOMS_KEPT = 200;

/** A line for each room, the newest last: its id, a space and its commitment. */
const list = (name: string) => new StoredValue<string>(`commitments.${name}`, (stored) => stored ?? "");
// Two lists, so that an evening of TV does not push out a player's own games.
const played = list("played");
const watched = list("watched");

const linesOf = (kept: StoredValue<string>) => kept.refresh().split("\n").filter(Boolean);

export const storedCommitment = (room: string) =>
  [played, watched]
    .flatMap(linesOf)
    .find((line) => line.startsWith(`${room} `))
    ?.slice(room.length + 1);

/** Keeps the first commitment that the room shows, and never another. */
export function useStoredCommitment({ room, seat, commitment, witnessed }: Room): void {
  useLayoutEffect(() => {
    if (!commitment || !witnessed || storedCommitment(room)) return;
    const kept = seat == null ? watched : played;
    kept.set([...linesOf(kept), `${room} ${commitment}`].slice(-ROOMS_KEPT).join("\n"));
  }, [room, commitment, witnessed]);
}
