// The player whose name was clicked, while their dialog is open.

import { Store } from "../../browser/store";
import type { Player } from "../../net/protocol";

export const shownPlayer = new Store<Player | null>(null);
