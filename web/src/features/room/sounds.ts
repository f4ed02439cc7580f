// When a room makes a sound: its start and end, each move and roll, an offer, and my time running low.

import { useEffect, useRef } from "preact/hooks";
import type { Game } from "../../boards/base/game";
import { serverTime } from "../../net/server-time";
import { isRealTime, lowTime } from "../../net/time-control";
import { chime, knock } from "../../ui/sounds";
import { isMyTurn, isOpening, isPlaying, type Room } from "../games/state";

/** When many moves arrive at once, as after a reconnect, only this many make a sound. */
const MOST_AT_ONCE = 2;

export function useGameSounds(room: Room, game: Game): void {
  const previous = useRef<Room>(null);
  useEffect(() => {
    const was = previous.current;
    previous.current = room;
    if (!was) {
      if (isPlaying(room) && isOpening(room)) chime("start");
      return;
    }
    const knocks = room.plays.flatMap((play) => (play.seq > was.seq && game.soundOf(play)) || []);
    for (const [index, name] of knocks.slice(-MOST_AT_ONCE).entries()) knock(name, index * 0.15);
    if (room.result && !was.result) chime(room.result.winners.includes(room.seat ?? -1) ? "win" : "end");
    else if (isPlaying(room) && was.paused && !room.paused) chime("start");
    else if (room.seat != null && room.offers.slice(was.offers.length).some(({ seat }) => seat !== room.seat))
      chime("offer");
  }, [room]);

  const warned = useRef(false);
  const flagFalls = isRealTime(room.clock) && room.running && isMyTurn(room) ? room.deadline : null;
  useEffect(() => {
    if (flagFalls == null) return;
    const low = lowTime(room.clock, room.seat);
    const wait = flagFalls - low - serverTime.now();
    if (wait > low) warned.current = false;
    if (warned.current) return;
    const timer = setTimeout(() => {
      warned.current = true;
      chime("low");
    }, wait);
    return () => clearTimeout(timer);
  }, [flagFalls]);
}
