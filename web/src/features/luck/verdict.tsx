// Whether a finished game's luck agrees with what this page was shown.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../boards/base/game";
import { Luck } from "../../boards/base/luck";
import { Mismatch } from "../../boards/base/mismatch";
import type { Room } from "../games/state";
import { storedCommitment } from "./commitments";
import { words } from "./words";

interface Verdict {
  fair: boolean;
  findings: string[];
}

function judge(room: Room, game: Game): Verdict {
  try {
    const kept = storedCommitment(room.room);
    const luck = new Luck(room.secret ?? "", kept ?? room.commitment);
    const compared = game.checkLuck?.(room, luck) ?? [];
    return { fair: true, findings: [kept ? words.sealed : words.sealedLate, ...compared] };
  } catch (cause) {
    // Any other error, such as a malformed record, also fails the check.
    return { fair: false, findings: [cause instanceof Mismatch ? cause.message : words.unreadable] };
  }
}

export function LuckVerdict({ room, game }: { room: Room; game: Game }) {
  const [{ fair, findings }] = useState(() => judge(room, game));
  const report = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => report.current?.focus(), []);
  return (
    <div ref={report} class={fair ? "luck" : "luck unfair"} role={fair ? "status" : "alert"} tabIndex={-1}>
      <strong>{fair ? words.fair : words.unfair}</strong>
      {findings.map((finding) => (
        <p key={finding}>{finding}</p>
      ))}
      {fair && <p class="muted">{words.limit}</p>}
    </div>
  );
}
