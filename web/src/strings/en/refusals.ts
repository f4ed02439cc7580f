// The server's own words are English. These are the few that name a field of the protocol, reworded for a player.

import type { RefusalWords } from "../refusal";

export const refusals: Partial<RefusalWords> = {
  "name.taken": "This name is taken",
  "name.registered": "This name belongs to an account",
  "name.space": "An account’s name cannot have a space",
  "limit.too_fast": "That is too fast; wait a little",
};
