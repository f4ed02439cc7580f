// The switches that have the server play for me in a slow game. The device keeps them for later games of the kind.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../../boards/base/game";
import { games } from "../../boards/registry";
import { StoredValue } from "../../browser/stored";
import { Tick } from "../../ui/fields";
import { Link } from "../../ui/router";
import type { RoomFeed } from "../games/feed";
import { hasMoved, isAgainstPeople, type Room } from "../games/state";
import { MY_GAMES } from "../mine/history-link";
import { words } from "./words";

const SWITCHES = ["moves", "rolls"] as const;

type Wish = Record<(typeof SWITCHES)[number], boolean>;

/** By game, the names of the switches that are on. */
const kept = new Map(
  [...games.keys()].map((name) => [name, new StoredValue(`autoplay.${name}`, (stored) => stored ?? "")]),
);

export function Autoplay({ room, game, feed }: { room: Room; game: Game; feed: RoomFeed }) {
  const standing = room.autoplay?.find(({ seat }) => seat === room.seat);
  const agreed = { moves: Boolean(standing?.moves), rolls: Boolean(standing?.rolls) };
  const [wish, setWish] = useState<Wish>(agreed);
  useLayoutEffect(() => setWish(agreed), [agreed.moves, agreed.rolls]);
  const offered = SWITCHES.filter((name) => name === "moves" || game.hasCube?.(room.options));
  const stored = kept.get(room.game);
  const usual = stored?.value.split(" ") ?? [];

  const send = async (next: Wish) => {
    setWish(next);
    if (!(await feed.autoplay(next))) setWish(agreed);
  };
  // A game that I have moved in keeps what it has, since I may have chosen that on another device.
  useEffect(() => {
    const on = offered.filter((name) => usual.includes(name));
    if (on.length > 0 && !standing && !hasMoved(room, room.seat))
      send({ moves: on.includes("moves"), rolls: on.includes("rolls") });
  }, []);
  const flip = (name: keyof Wish, on: boolean) => {
    stored?.set(SWITCHES.filter((each) => (each === name ? on : usual.includes(each))).join(" "));
    send({ ...wish, [name]: on });
  };
  return (
    <div class="autoplay card">
      {offered.map((name) => (
        <Tick
          key={name}
          label={words.autoplay[game.hidesHands ? "draws" : name]}
          checked={wish[name]}
          change={(on) => flip(name, on)}
        />
      ))}
      <small class="muted">{words.autoplay.kept}</small>
      {isAgainstPeople(room) && (
        <p>
          <Link to={MY_GAMES} class="link">
            {words.holiday}
          </Link>
        </p>
      )}
    </div>
  );
}
