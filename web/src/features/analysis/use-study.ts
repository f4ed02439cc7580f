// The place on an analysis board's tree, and the ways to another: by a step, by the move list, or by a move.

import { useMemo, useRef, useState } from "preact/hooks";
import type { Game, Progress } from "../../boards/base/game";
import type { Refusal } from "../../net/protocol";
import { session } from "../../net/session";
import { explain } from "../../strings";
import { knock } from "../../ui/sounds";
import type { Replay } from "../room/replay";
import { childBy, grafted, lineFrom, type Origin, pathTo, placeOf, type Stop } from "./tree";

/** The server names the field at fault, which means nothing to somebody who has made one move. */
export const reasonOf = (refusal: Refusal) =>
  explain({ ...refusal, message: refusal.message.replace(/^(moves\[\d+\]|position): /, "") });

interface Cursor<P extends Progress<unknown>> {
  stop: Stop<P>;
  /** The board shows the position before the stop's move, to draw that move on it. */
  rewound?: boolean;
  pending?: string | undefined;
  problem?: string;
}

/** A move for which `rewinds` holds is first shown on the position that it was made in. */
export function useStudy<P extends Progress<unknown>>(
  game: Game,
  origin: Origin,
  root: Stop<P>,
  rewinds: (stop: Stop<P>) => boolean = () => false,
) {
  const [cursor, setCursor] = useState<Cursor<P>>(() => ({ stop: lineFrom(root).at(-1) ?? root }));
  const latest = useRef(cursor);
  const move = (to: Cursor<P>) => {
    latest.current = to;
    setCursor(to);
  };
  const shownAt = ({ stop, rewound }: Cursor<P>) => (rewound && stop.parent) || stop;
  const arrive = (stop: Stop<P>) => move({ stop, rewound: rewinds(stop) });
  const played = (stop: Stop<P>) => {
    const sound = stop.play && game.soundOf(stop.play);
    if (sound) knock(sound, 0);
    move({ stop });
  };

  /** Adds the line, and goes `depth` moves into it. Says whether the server took it. */
  const play = async (line: string[], from = shownAt(latest.current), depth = line.length) => {
    const [action = ""] = line;
    const known = line.length === 1 && childBy(from, action);
    if (known) {
      played(known);
      return true;
    }
    const isListed = from === shownAt(latest.current) && from.found?.actions.includes(action);
    const waiting = { ...latest.current, pending: isListed ? action : undefined };
    move(waiting);
    const { step, moves } = placeOf(from);
    const place = { ...origin, step, moves: [...moves, ...line] };
    const answer = await session.askAcrossConnections({
      t: "analyse",
      ...place,
      since: moves.length,
      lines: 0,
    });
    if (answer.t === "error") {
      if (latest.current === waiting) move({ ...waiting, pending: undefined, problem: reasonOf(answer) });
      return false;
    }
    const added = grafted(from, answer.played ?? []);
    (added.at(-1) ?? from).found = answer;
    if (latest.current === waiting) played(added[depth - 1] ?? from);
    else move({ ...latest.current });
    return true;
  };

  const main = useMemo(() => lineFrom(root), [root, cursor]);
  const step = (moves: number) => {
    const { stop, rewound } = latest.current;
    const [next] = stop.children;
    if (moves === -Infinity) move({ stop: root });
    else if (moves === Infinity) move({ stop: lineFrom(stop).at(-1) ?? stop });
    else if (moves < 0)
      move(!rewound && rewinds(stop) ? { stop, rewound: true } : { stop: stop.parent ?? stop });
    else if (rewound && !(next && rewinds(next))) move({ stop });
    else if (next) arrive(next);
  };
  const { stop } = cursor;
  const branch = pathTo(stop).findLast((each) => main.includes(each)) ?? root;
  const replay: Replay = {
    at: branch === stop ? (stop.play?.seq ?? 0) : -stop.id,
    live: stop.children.length === 0 && !cursor.rewound,
    show: (seq) => arrive(main.findLast(({ play }) => (play?.seq ?? 0) <= seq) ?? root),
    step,
  };

  const siblings = (first: Stop<P>) => first.parent?.children ?? [];
  return {
    ...{ origin, root, main, stop, replay, play },
    /** Where the side line leaves the main one. In the main line it is `stop`. */
    branch,
    shown: shownAt(cursor),
    rewound: Boolean(cursor.rewound),
    pending: cursor.pending ?? null,
    problem: cursor.problem,
    go: (stop: Stop<P>) => move({ stop }),
    /** Removes this move, and all that follow it. */
    remove() {
      siblings(stop).splice(siblings(stop).indexOf(stop), 1);
      move({ stop: stop.parent ?? root });
    },
    promote() {
      for (const each of pathTo(stop)) siblings(each).sort((a, b) => Number(b === each) - Number(a === each));
      move({ stop });
    },
  };
}

export type Study<P extends Progress<unknown> = Progress<unknown>> = ReturnType<typeof useStudy<P>>;
