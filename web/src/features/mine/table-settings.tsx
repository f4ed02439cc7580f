// Every setting of a table, for somebody who has yet to agree to it.

import type { Game } from "../../boards/base/game";
import { gameWords, positionWords, timeWords } from "../../boards/describe";
import type { Maybe, OptionValue, OwnRoom } from "../../net/protocol";
import { strings } from "../../strings";
import { words } from "./words";

type Terms = Pick<OwnRoom, "game" | "variant" | "options" | "clock" | "rated" | "private"> & {
  position: Maybe<string>;
};

function optionWords(game: Game, name: string, value: OptionValue): string {
  const { label = name, values } = game.words.options?.[name] ?? {};
  const said =
    typeof value === "boolean"
      ? value
        ? words.invitation.yes
        : words.invitation.no
      : (values?.[value] ?? value);
  return `${label}: ${said}`;
}

export function TableSettings({ game, room, seat }: { game: Game; room: Terms; seat: Maybe<number> }) {
  const side = game.sides(room)[seat ?? -1];
  const settings = [
    ...gameWords(game, room.variant),
    ...timeWords(game, room),
    room.rated ? strings.terms.rated : strings.terms.casual,
    ...Object.entries(room.options).map(([name, value]) => optionWords(game, name, value)),
    positionWords(game, room),
    room.private && strings.terms.private,
    side && `${strings.terms.seat}: ${side.name}`,
  ];
  return <ul class="settings">{settings.map((each) => each && <li key={each}>{each}</li>)}</ul>;
}
