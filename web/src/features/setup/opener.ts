// Opens the form from anywhere on the site.

import { games } from "../../boards/registry";
import { Store } from "../../browser/store";
import type { Player } from "../../net/protocol";

/** The game of the form, and of the row of tiles that a phone shows. */
export const chosenGame = new Store([...games.keys()][0] ?? "");

/** Null while the form is closed. A number is a level of the computer. */
export const setup = new Store<{ rival: Player | number | null } | null>(null);

export const openSetup = (rival: Player | number | null = null) => setup.set({ rival });
