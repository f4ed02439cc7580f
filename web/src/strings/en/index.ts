// English. A translation is another value of its type, so a word that is missing fails the type check.

import { clocks } from "./clocks";
import { faults } from "./faults";
import { games } from "./games";
import { page } from "./page";
import { past } from "./past";
import { people } from "./people";
import { push } from "./push";
import { refusals } from "./refusals";
import { tournaments } from "./tournaments";

export const en = {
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

export type Strings = typeof en;
