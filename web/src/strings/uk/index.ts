// Ukrainian.

import type { Strings } from "../en";
import { games } from "./games";
import { lessons } from "./lessons";
import { page } from "./page";
import { refusals } from "./refusals";

export const uk: Strings = { ...page, ...games, lessons, refusals };
