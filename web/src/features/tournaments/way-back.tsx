// From a finished game back to its tournament: by itself, unless I want to stay.

import { useEffect, useState } from "preact/hooks";
import { Once } from "../../ui/once";
import { go } from "../../ui/router";
import { tournamentPath } from "./describe";
import { words } from "./words";

/** An arena pairs me after as long. */
const RETURN_S = 10;

interface Props {
  id: string;
  /** I have seen the game end. */
  soon: boolean;
  /** An arena is about to pair me, so staying takes a pause. */
  queued: boolean;
  paused: boolean;
  setPause(paused: boolean): Promise<unknown>;
}

export function WayBack({ id, soon, queued, paused, setPause }: Props) {
  const [left, setLeft] = useState(soon && !paused ? RETURN_S : null);
  const stay = () => {
    setLeft(null);
    return queued && setPause(true);
  };
  const leave = () => go(tournamentPath(id));
  useEffect(() => {
    if (left == null) return;
    const timer = setTimeout(() => (left > 1 ? setLeft(left - 1) : leave()), 1000);
    return () => clearTimeout(timer);
  }, [left]);
  useEffect(() => {
    if (left == null) return;
    // Whoever writes in the chat, steps through the moves or opens a dialog wants to stay.
    const note = ({ target }: Event) =>
      target instanceof Element && target.closest(".chat, .replay, .moves, dialog") && stay();
    if (document.querySelector("dialog:modal")) stay();
    document.addEventListener("focusin", note);
    return () => document.removeEventListener("focusin", note);
  }, [left == null, queued]);
  return (
    <div class="controls">
      <Once class={paused ? "button" : "button primary"} sudden={soon} act={leave}>
        <span>
          {words.back}
          {left != null && <span aria-hidden="true"> ({left})</span>}
        </span>
      </Once>
      {paused ? (
        <Once key="resume" class="button primary" sudden act={async () => (await setPause(false)) && leave()}>
          {words.resume}
        </Once>
      ) : (
        (left != null || queued) && (
          <Once key="stay" class="button" act={stay}>
            {words.stay}
          </Once>
        )
      )}
    </div>
  );
}
