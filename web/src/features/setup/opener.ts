// Opens the form from anywhere on the site.

import { games } from "../../boards/registry";
import { Store } from "../../browser/store";
import type { Options, Player } from "../../net/protocol";

/** The game of the form. */
export const chosenGame = new Store([...games.keys()][0] ?? "");

/** A position to play from, and my seat in it. */
interface Start {
  variant: string;
  options: Options;
  position: string;
  seat: number;
}

export interface Opening {
  /** A number is a level of the computer. */
  rival: Player | number | null;
  start?: Start;
}

/** Null while the form is closed. */
export const setup = new Store<Opening | null>(null);

export const openSetup = (rival: Player | number | null = null) => setup.set({ rival });
