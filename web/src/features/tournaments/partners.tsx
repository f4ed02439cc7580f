// Making a pair: who looks for a partner, whom I have asked, and who has asked me.

import type { TournamentFrame } from "../../net/protocol";
import { strings } from "../../strings";
import { nameOf } from "../../strings/names";
import { Once } from "../../ui/once";
import type { Ask } from "../../ui/use-request";
import { words } from "./words";

interface Props {
  tournament: TournamentFrame;
  me: string;
  ask: Ask;
  enter(partner: string): unknown;
}

export function Partners({ tournament, me, ask, enter }: Props) {
  const { unpaired: mine, asked_by: askers } = tournament.me;
  const withdraw = (partner?: string) => ask({ t: "withdraw", tournament: tournament.id, partner });
  const listed = [me, mine?.asked?.id, ...askers.map(({ id }) => id)];
  const free = tournament.unpaired.filter(({ player, asked }) => !asked && !listed.includes(player.id));
  return (
    <ul class="partners rows" aria-label={words.partners} aria-live="polite">
      {mine && (
        <li>
          <p>{mine.asked ? words.awaitingConsent(nameOf(mine.asked)) : words.looking}</p>
          <Once class="button" sudden act={() => withdraw()}>
            {words.withdraw}
          </Once>
        </li>
      )}
      {askers.map((player) => (
        <li key={`asks ${player.id}`}>
          <p>{words.askedBy(nameOf(player))}</p>
          <Once class="button primary" sudden act={() => enter(player.id)}>
            {words.agree}
          </Once>
          <Once class="button" sudden act={() => withdraw(player.id)}>
            {strings.page.decline}
          </Once>
        </li>
      ))}
      {free.map(({ player }) => (
        <li key={player.id}>
          <p>{words.looksForPartner(nameOf(player))}</p>
          <Once class="button" sudden act={() => enter(player.id)}>
            {words.teamUp}
          </Once>
        </li>
      ))}
    </ul>
  );
}
