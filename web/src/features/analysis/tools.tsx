// What can be done with the position on an analysis board: play on from it, send it, type a move, tidy the lines.

import type { ComponentChildren } from "preact";
import type { Game, Progress } from "../../boards/base/game";
import { addressOf } from "../../browser/site";
import { useStore } from "../../browser/use-store";
import { CopyButton } from "../../ui/copy";
import { Tick } from "../../ui/fields";
import { Once } from "../../ui/once";
import { MoveField } from "../room/controls";
import { lastLevel } from "../setup/computer";
import { chosenGame, setup } from "../setup/opener";
import { engine } from "./use-engine";
import type { Study } from "./use-study";
import { words } from "./words";

interface Props<P extends Progress<unknown>> {
  name: string;
  game: Game;
  study: Study<P>;
}

/** It opens the form for a game, in which the computer can be changed for a friend. */
export function PlayFromHere<P extends Progress<unknown>>({ name, game, study }: Props<P>) {
  if (!game.editor) return null;
  const { found } = study.shown;
  const open = () => {
    if (!found?.position) return;
    const { variant, options, position, turn, actions } = found;
    // A position of backgammon gives seat 0 to the side on roll.
    const seat = game.hasCube ? Number(actions.includes("take")) : (turn ?? 0);
    chosenGame.set(name);
    setup.set({ rival: Number(lastLevel(name).value), start: { variant, options, position, seat } });
  };
  return (
    <button type="button" class="button" disabled={found && !found.position} onClick={open}>
      {words.playFromHere}
    </button>
  );
}

export function Tools<P extends Progress<unknown>>(
  props: Props<P> & { address: string; children?: ComponentChildren },
) {
  const { game, study, address, children } = props;
  const { stop, branch, origin } = study;
  const on = useStore(engine) === "on";
  return (
    <section class="study-tools card" aria-label={words.title}>
      <MoveField
        example={game.moveExample(stop.progress)}
        ready
        feed={{ act: (action) => study.play([action]) }}
      />
      <Tick label={words.engine} checked={on} change={(now) => engine.set(now ? "on" : "off")} />
      <p class="links">
        <CopyButton class="link" text={addressOf(address)} label={words.copyLink} />
        {stop.parent && stop.step == null && (
          <Once class="link" act={study.remove}>
            {words.remove}
          </Once>
        )}
        {stop !== branch && !origin.room && (
          <button type="button" class="link" onClick={study.promote}>
            {words.promote}
          </button>
        )}
      </p>
      {children}
    </section>
  );
}
