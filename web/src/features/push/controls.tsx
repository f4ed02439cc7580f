// The switch for push messages, and the offer of them when a game first calls for it.

import { useEffect, useState } from "preact/hooks";
import { useStore } from "../../browser/use-store";
import type { OwnRoom } from "../../net/protocol";
import { session } from "../../net/session";
import { strings } from "../../strings";
import { Problem } from "../../ui/errors";
import { Once } from "../../ui/once";
import { path, shownRoom } from "../../ui/router";
import { isMyMove, mine } from "../mine/mine";
import { push } from "./push";
import { words } from "./words";

export function PushSwitch() {
  const { on, obstacle, problem } = useStore(push);
  const [busy, setBusy] = useState(false);
  const flip = async () => {
    if (busy || obstacle) return;
    setBusy(true);
    await (on ? push.turnOff() : push.turnOn());
    setBusy(false);
  };
  return (
    <div class="push-switch">
      <button
        type="button"
        role="switch"
        aria-checked={on}
        aria-disabled={busy || obstacle !== null}
        aria-describedby="push-why"
        onClick={flip}
      >
        {words.title}
      </button>
      <p id="push-why" class="muted">
        {obstacle ? words.obstacles[obstacle] : words.what}
      </p>
      <Problem message={problem} />
    </div>
  );
}

/** A game that goes on while its players are away, or an invitation that may be answered much later. */
function outlastsVisit({ clock, players, invited, status }: OwnRoom): boolean {
  if (status === "waiting" && invited?.some(Boolean)) return true;
  return (!clock || Boolean(clock.per_move)) && !players.some((player) => player?.computer);
}

export function PushOffer() {
  const { on, obstacle, problem } = useStore(push);
  const slow = useStore(mine)?.rooms.filter(outlastsVisit) ?? [];
  const answered = useStore(push.answered);
  // A club that meets on its own network is told of HTTPS only where a missed turn would lose a game.
  const helps =
    obstacle === "insecure"
      ? slow.some(({ clock }) => clock?.per_move)
      : slow.length > 0 && (obstacle === null || obstacle === "install");
  const due = helps && !on && !answered;
  const [served, setServed] = useState(false);
  useEffect(() => {
    if (due)
      session.askAcrossConnections({ t: "pushkey" }).then((got) => setServed(got.t === "ok" && !!got.key));
  }, [due]);
  useStore(path);
  // It would cover a part of the board, the hand or the buttons, which only a player who waits can spare.
  const room = shownRoom();
  const inTheWay = room !== undefined && !slow.some((each) => each.room === room && !isMyMove(each));
  if (!due || !served || inTheWay) return null;
  return (
    <section class="push-offer card" aria-label={words.title}>
      <p>{obstacle ? words.obstacles[obstacle] : words.offer}</p>
      <Problem message={problem} />
      <div>
        {!obstacle && (
          <Once class="button primary" sudden act={() => push.turnOn()}>
            {words.accept}
          </Once>
        )}
        <Once class="button" sudden act={() => push.answered.set("yes")}>
          {obstacle ? strings.page.close : words.decline}
        </Once>
      </div>
    </section>
  );
}
