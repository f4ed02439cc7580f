// The buttons and keys that step through a game, and turn its board.

import { useLayoutEffect } from "preact/hooks";
import { IconButton } from "../../ui/icon";
import type { Room } from "../games/state";
import type { Replay } from "./replay";
import { words } from "./words";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

interface Props {
  /** Without one, as after its end, there is no present to return to. */
  room?: Room;
  replay: Replay;
  flip: (() => void) | null;
}

export function ReplayBar({ room, replay, flip }: Props) {
  const { at, live, step } = replay;
  useLayoutEffect(() => {
    const pressed = (event: KeyboardEvent) => {
      const { target, key, code } = event;
      if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
      const typing = target instanceof HTMLInputElement && target.type !== "checkbox";
      // The keys also work in an empty field, where they have no cursor to move.
      if (STEPS[key] && !(typing && target.value)) step(STEPS[key]);
      else if (typing) return;
      else if (code === "KeyF" && flip) flip();
      else if (code === "KeyM") document.querySelector<HTMLElement>(".move-field input")?.focus();
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  });
  const goesOn = room && !room.result;
  const behind = !live && goesOn;
  return (
    <div class={behind ? "replay behind" : "replay"}>
      {flip && <IconButton icon="flip" label={words.replay.flip} onClick={flip} />}
      <IconButton
        icon="first"
        label={words.replay.first}
        disabled={at === 0}
        onClick={() => step(-Infinity)}
      />
      <IconButton icon="back" label={words.replay.back} disabled={at === 0} onClick={() => step(-1)} />
      <IconButton icon="forward" label={words.replay.forward} disabled={live} onClick={() => step(1)} />
      <IconButton
        icon="last"
        label={goesOn ? words.replay.live : words.replay.last}
        disabled={live}
        onClick={() => step(Infinity)}
      />
    </div>
  );
}
