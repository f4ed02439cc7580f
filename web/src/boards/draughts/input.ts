// Turns clicks, drags and keys on the board into a path, and a finished path into an action.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type BoardProps, plyOf } from "../base/game";
import { waysOn } from "./entry";
import { type DraughtsView, type Path, type Pieces, pathOf } from "./position";
import { possiblePremoves, premoveAction } from "./premove";
import { colourOf, type Spot, seenFrom, squareAt, type Variant } from "./variants";

/** In squares. A pointer that moves less than this is clicking. */
const SLACK = 0.15;

interface Press {
  from: Spot;
  /** Where it has been dragged to, in squares from the screen's top left corner of the board. */
  at: Spot | null;
  /** The piece was picked before this press, so letting go without a drag is a second click on it. */
  again: boolean;
}

export function useInput(props: BoardProps<DraughtsView>, variant: Variant, pieces: Pieces) {
  const { legal, facing, act, playing, pending, seat } = props;
  const ply = plyOf(props);
  const [saved, save] = useState({ ply: 0, path: [] as Path });
  const [press, setPress] = useState<Press | null>(null);
  const [premove, setPremove] = useState<{ ply: number; path: Path } | null>(null);
  const early = playing && !pending && legal.length === 0;
  const moves = useMemo(
    () =>
      (early ? possiblePremoves(variant, pieces, colourOf(variant, seat ?? 0)) : legal).map((action) => ({
        action,
        path: pathOf(action),
      })),
    [legal, early, pieces],
  );
  const starts = useMemo(() => new Set(moves.map(({ path }) => path[0])), [moves]);
  // A piece that was picked up during the opponent's turn stays picked.
  const current = saved.ply === ply || (saved.ply === ply - 1 && saved.path.length === 1);
  const entered = current && starts.has(saved.path[0]) ? saved.path : [];
  const enter = (path: Path) => {
    setPremove(null);
    save({ ply, path });
  };
  useLayoutEffect(() => {
    if (!premove || (early && ply >= premove.ply)) return;
    setPremove(null);
    const action = ply >= premove.ply && premoveAction(variant, pieces, moves, premove.path);
    if (action) act(action);
  }, [moves, premove]);
  const ways = useMemo(() => waysOn(variant, pieces, moves, entered), [moves, entered.join()]);

  /** Says whether the picked piece could go there. */
  const goTo = (square: string): boolean => {
    const action = ways.hops.get(square) ?? ways.ends.get(square);
    if (action) {
      enter([]);
      if (early) setPremove({ ply, path: pathOf(action) });
      else act(action);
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
      if (event.button !== 0 || !event.isPrimary || moves.length === 0) return;
      const { at, square } = pointed(event);
      const again = square === entered.at(-1);
      const picks = starts.has(square) && !ways.hops.has(square) && !ways.ends.has(square);
      if (!again) click(square);
      if (!again && !picks) return;
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
      setPress({ from: at, at: null, again });
    },
    onPointerMove(event: PointerEvent) {
      if (!press || !event.isPrimary) return;
      const { at } = pointed(event);
      if (press.at || Math.hypot(at.x - press.from.x, at.y - press.from.y) > SLACK)
        setPress({ ...press, at });
    },
    onPointerUp(event: PointerEvent) {
      if (!press || !event.isPrimary) return;
      const { square } = pointed(event);
      setPress(null);
      if (square !== entered.at(-1)) {
        if (goTo(square)) carried();
      } else if (press.again && !press.at) {
        click(square);
      }
    },
    onPointerCancel: () => setPress(null),
    onKeyDown: (event: KeyboardEvent) => event.key === "Escape" && enter([]),
  });

  return { premove: premove?.path ?? [], entered, starts, ways, dragged: press?.at, click, handlers };
}
