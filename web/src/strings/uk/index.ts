// Ukrainian.

import type { Strings } from "../en";
import { clocks } from "./clocks";
import { faults } from "./faults";
import { games } from "./games";
import { page } from "./page";
import { past } from "./past";
import { people } from "./people";
import { push } from "./push";
import { refusals } from "./refusals";
import { tournaments } from "./tournaments";

export const uk: Strings = {
  ...page,
  ...people,
  ...games,
  ...clocks,
  ...tournaments,
  faults,
  past,
  push,
  refusals,
};
