// The player whose name was clicked, while their dialog is open.

import type { Player } from "../net/protocol";
import { Store } from "../store";

export const shownPlayer = new Store<Player | null>(null);
