// Fetches the visitor's language before the rest is run, as modules read their words when they load.

import { loadStrings } from "../strings";

loadStrings().then(() => import("./start"));
