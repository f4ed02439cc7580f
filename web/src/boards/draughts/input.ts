// Turns clicks, drags and keys on the board into a path, and a finished path into an action.

import { useMemo, useState } from "preact/hooks";
import type { BoardProps } from "../game";
import { waysOn } from "./entry";
import { type DraughtsView, type Path, type Pieces, pathOf } from "./position";
import { type Spot, seenFrom, squareAt, type Variant } from "./variants";

/** In squares. A pointer that moves less than this is clicking. */
const SLACK = 0.15;

interface Grip {
  from: Spot;
  /** Where it has been dragged to, in squares from the screen's top left corner of the board. */
  at: Spot | null;
  /** The piece was picked before this press, so letting go without a drag is a second click on it. */
  again: boolean;
}

export function useInput(props: BoardProps<DraughtsView>, variant: Variant, pieces: Pieces) {
  const { legal, facing, act, plays } = props;
  const [kept, keep] = useState({ ply: 0, path: [] as Path });
  const [grip, setGrip] = useState<Grip | null>(null);
  const entered = legal.length > 0 && kept.ply === plays.length ? kept.path : [];
  const enter = (path: Path) => keep({ ply: plays.length, path });
  const moves = useMemo(() => legal.map((action) => ({ action, path: pathOf(action) })), [legal]);
  const starts = useMemo(() => new Set(moves.map(({ path }) => path[0])), [moves]);
  const ways = useMemo(() => waysOn(variant, pieces, moves, entered), [moves, entered.join()]);

  /** Says whether the picked piece could go there. */
  const goTo = (square: string): boolean => {
    const action = ways.hops.get(square) ?? ways.ends.get(square);
    if (action) {
      enter([]);
      act(action);
    } else if (ways.hops.has(square)) {
      enter([...entered, square]);
    }
    return Boolean(action) || ways.hops.has(square);
  };

  const click = (square: string) => {
    // An end that several captures share leaves the piece picked, for its hops to be entered.
    if (goTo(square) || ways.ends.has(square)) return;
    if (square !== entered.at(-1)) enter(starts.has(square) ? [square] : []);
    else if (entered.length === 1) enter([]);
  };

  const pointed = (event: PointerEvent) => {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const scale = variant.size / box.width;
    const at = { x: (event.clientX - box.x) * scale, y: (event.clientY - box.y) * scale };
    const spot = seenFrom(variant, facing, { x: Math.floor(at.x), y: Math.floor(at.y) });
    return { at, square: squareAt(variant, spot) ?? "" };
  };

  const handlers = (carried: () => void) => ({
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0 || !event.isPrimary || legal.length === 0) return;
      const { at, square } = pointed(event);
      const again = square === entered.at(-1);
      const picks = starts.has(square) && !ways.hops.has(square) && !ways.ends.has(square);
      if (!again) click(square);
      if (!again && !picks) return;
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
      setGrip({ from: at, at: null, again });
    },
    onPointerMove(event: PointerEvent) {
      if (!grip || !event.isPrimary) return;
      const { at } = pointed(event);
      if (grip.at || Math.hypot(at.x - grip.from.x, at.y - grip.from.y) > SLACK) setGrip({ ...grip, at });
    },
    onPointerUp(event: PointerEvent) {
      if (!grip || !event.isPrimary) return;
      const { square } = pointed(event);
      setGrip(null);
      if (square !== entered.at(-1)) {
        if (goTo(square)) carried();
      } else if (grip.again && !grip.at) {
        click(square);
      }
    },
    onPointerCancel: () => setGrip(null),
    onKeyDown: (event: KeyboardEvent) => event.key === "Escape" && enter([]),
  });

  return { entered, starts, ways, dragged: grip?.at, click, handlers };
}
