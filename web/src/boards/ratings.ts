// What players are rated in: each game, and each variant that is rated apart.

import { RATINGS } from "../net/generated/ratings";
import { gameWords } from "./describe";
import { showable } from "./registry";

/** By the name of each rating. */
export const ratings = new Map(
  showable(Object.entries(RATINGS).map(([name, game]) => ({ name, game }))).map(({ room, game }) => {
    const variant = room.name === room.game ? undefined : room.name;
    const title = gameWords(game, variant).at(-1) ?? "";
    return [room.name, { gameName: room.game, game, variant, title }];
  }),
);
