// After a game against the computer alone: the same table one level up if I have won, or one down if I have lost.

import { strings } from "../../strings";
import { Once } from "../../ui/once";
import { hasMoved, type Room } from "../games/state";
import { news } from "../mine/news";
import { LEVELS } from "../setup/computer";
import { seatComputer } from "../setup/start-options";

export function NextLevel({ room }: { room: Room }) {
  const { game, variant, options, clock, position, players, seat, result } = room;
  const levels = players.flatMap((player, at) => (at === seat ? [] : (player?.computer ?? 0)));
  if (seat == null || !result?.winners.length || room.next || levels.includes(0) || !hasMoved(room, seat))
    return null;
  const won = result.winners.includes(seat);
  const computer = LEVELS.find((level) => level === (levels[0] ?? 0) + (won ? 1 : -1));
  if (!computer) return null;
  // Odds are given by one seat, so that is kept.
  const seating = { seats: players.length, seat: position || clock?.bases ? seat : null, computer };
  const table = { game, variant, options, clock };
  const start = async () => news.set(await seatComputer({ ...seating, table, position: position ?? null }));
  return (
    <Once class="button next-level" sudden act={start}>
      {strings.computer[won ? "up" : "down"](computer)}
    </Once>
  );
}
