// Asks what a pawn becomes, in a column that hangs from its square.

import type { Color, Key, Role } from "@lichess-org/chessground/types";
import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { strings } from "../../strings";
import { useCooldown } from "../../ui/timers";
import { words } from "./words";

const CHOICES = [
  ["queen", "q"],
  ["knight", "n"],
  ["rook", "r"],
  ["bishop", "b"],
] as const;

interface Props {
  square: Key;
  colour: Color;
  orientation: Color;
  /** The pawn was moved by a tap, so the queen appears where a second one would land. */
  tapped: boolean;
  pick(role: Role, letter: string): void;
  cancel(): void;
}

export function PromotionPicker({ square, colour, orientation, tapped, pick, cancel }: Props) {
  const [resting] = useCooldown(tapped);
  const rests = (role: Role) => resting && role === "queen";
  const column = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => column.current?.querySelector("button")?.focus({ preventScroll: true }), []);
  const file = "abcdefgh".indexOf(square.charAt(0));
  return (
    <div
      class="promotion cg-wrap"
      role="dialog"
      aria-label={words.promotion}
      onKeyDown={(event) => event.key === "Escape" && cancel()}
    >
      <button type="button" class="backdrop" aria-label={strings.page.cancel} onClick={cancel} />
      <div
        ref={column}
        class={colour === orientation ? "choices" : "choices rising"}
        style={{ left: `${(orientation === "white" ? file : 7 - file) * 12.5}%` }}
      >
        {CHOICES.map(([role, letter]) => (
          <button
            key={role}
            type="button"
            aria-label={words.pieces[role]}
            aria-disabled={rests(role)}
            onClick={() => rests(role) || pick(role, letter)}
          >
            {h("piece", { class: `${role} ${colour}` })}
          </button>
        ))}
      </div>
    </div>
  );
}
