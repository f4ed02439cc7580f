// The organiser's ruling on the result of one board.

import type { TournamentFrame } from "../../net/protocol";
import { strings } from "../../strings";
import { Dialog } from "../../ui/dialog";
import { Problem } from "../../ui/errors";
import { IconButton } from "../../ui/icon";
import { Once } from "../../ui/once";
import { useTournamentRequest } from "./attendance";
import { seatsOf } from "./describe";
import { words } from "./organiser-words";

export interface Disputed {
  room: string;
  /** Their names, that of seat 0 first. */
  sides: string[];
}

export function OverruleButton({ game, dispute }: { game: Disputed; dispute(game: Disputed): void }) {
  const label = `${words.overrule}: ${strings.game.versus(game.sides)}`;
  return <IconButton icon="pencil" label={label} onClick={() => dispute(game)} />;
}

export function OverruleDialog(props: { tournament: TournamentFrame; disputed: Disputed; close(): void }) {
  const { tournament, disputed, close } = props;
  const { ask, problem } = useTournamentRequest();
  const ruling = (label: string, winners: number[]) => (
    <Once
      key={winners.join()}
      class="button"
      sudden
      act={async () =>
        (await ask({ t: "overrule", tournament: tournament.id, room: disputed.room, winners })) && close()
      }
    >
      {label}
    </Once>
  );
  return (
    <Dialog class="ruling" title={words.overrule} open close={close}>
      <p class="muted">{words.overruleWhy}</p>
      {disputed.sides.map((name, side) => ruling(words.winFor(name), seatsOf(tournament, side)))}
      {ruling(strings.result.draw, [])}
      <Problem message={problem} />
    </Dialog>
  );
}
