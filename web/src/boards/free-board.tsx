// A game's board with no room. It is driven by a view, a turn and actions, and whoever is on turn may move.

import type { FreePlay } from "../net/generated/analysis";
import type { Maybe, Play } from "../net/protocol";
import type { Game, Hint, Progress, Terms } from "./base/game";

const NO_ACTIONS: readonly string[] = [];

/** A game in which nothing has happened yet. */
export function progressAt(game: Game, terms: Terms, view: unknown, turn: Maybe<number>): Progress<unknown> {
  const { variant = "", options = {} } = terms;
  const players = game.sides(terms).map(() => null);
  return { initial: view, view, plays: [], variant, options, position: null, players, seat: null, turn };
}

/** The game after these plays. They are numbered on from its last, as a room's events would be. */
export function withPlays<P extends Progress<unknown>>(before: P, added: FreePlay[], turn: Maybe<number>): P {
  const last = before.plays.at(-1);
  // A board reads nothing of an event but what happened and its number.
  const plays = added.map((play, index) => ({ ...play, seq: (last?.seq ?? 0) + index + 1, turn }) as Play);
  return { ...before, plays: [...before.plays, ...plays], view: added.at(-1)?.view ?? before.view, turn };
}

interface Props {
  game: Game;
  progress: Progress<unknown>;
  facing: number;
  actions: readonly string[] | undefined;
  /** An action to show as played, until `progress` has it. */
  pending: string | null;
  hints?: Hint[];
  act(action: string): void;
}

export function FreeBoard({ game, progress, facing, actions = NO_ACTIONS, pending, hints, act }: Props) {
  const seat = progress.turn ?? progress.seat ?? facing;
  return (
    <game.Board
      {...progress}
      {...{ seat, pending, hints, act }}
      // A hand lies at the near edge of the table.
      facing={game.hidesHands ? seat : facing}
      playing={actions.length > 0}
      legal={pending ? NO_ACTIONS : actions}
    />
  );
}
