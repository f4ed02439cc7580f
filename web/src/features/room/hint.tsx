// The hint in a casual game against the computer: its move on the board, and in words on its button.

import { useState } from "preact/hooks";
import type { Game, Hint } from "../../boards/base/game";
import { Icon } from "../../ui/icon";
import { useRequest } from "../../ui/use-request";
import { isMyTurn, type Room } from "../games/state";
import { words } from "./words";

export function useHint(room: Room, game: Game) {
  const { ask, problem } = useRequest();
  const [asked, setAsked] = useState<{ step: number; action?: string; text?: string; refused?: true } | null>(
    null,
  );
  const now = asked?.step === room.step && isMyTurn(room) ? asked : null;
  const { action, text = "" } = now ?? {};
  const request = async () => {
    if (now && !now.refused) return;
    setAsked({ step: room.step });
    setAsked((await ask({ t: "hint", room: room.room })) ?? { step: room.step, refused: true });
  };
  const written = action && (game.choiceWords?.({ action, text }, room.view) ?? text);
  const offered = !room.rated && room.players.every((player, seat) => seat === room.seat || player?.computer);
  const hints: Hint[] = action && action !== "roll" ? [{ kind: "better", action }] : [];
  const button = offered && (
    <button
      type="button"
      class="deed"
      disabled={!isMyTurn(room)}
      aria-busy={now != null && !action && !now.refused}
      onClick={request}
    >
      <Icon name="bulb" />
      <span aria-live="polite">{written ? <strong>{written}</strong> : words.hint}</span>
    </button>
  );
  return { hints, button, problem: now?.refused ? problem : null };
}
