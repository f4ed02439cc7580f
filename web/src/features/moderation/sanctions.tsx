// What stands against a player, and the buttons that mute and ban them or lift that.

import { useState } from "preact/hooks";
import { site } from "../../browser/site";
import { useStore } from "../../browser/use-store";
import type { PlayerFile } from "../../net/generated/club";
import type { Player } from "../../net/protocol";
import { ConfirmButton } from "../../ui/confirm-button";
import { Problem } from "../../ui/errors";
import { Tick } from "../../ui/fields";
import { Once } from "../../ui/once";
import { NameButton } from "../players/name";
import { dashboard, useModeratorRequest } from "./dashboard";
import { called } from "./names";
import { words } from "./words";
import "./player.css";

/** A name that opens the player's file. */
export function Who({ player }: { player: Player }) {
  const name = <bdi>{called(player)}</bdi>;
  return player.name ? <NameButton player={player}>{name}</NameButton> : name;
}

export function Marks({ file }: { file: PlayerFile }) {
  return (
    <>
      {file.moderator && <span class="tag">{words.marks.moderator}</span>}
      {file.closed && <span class="tag">{words.marks.closed}</span>}
      {file.muted && <span class="tag away">{words.marks.muted}</span>}
      {file.banned && <span class="tag away">{words.marks.banned}</span>}
    </>
  );
}

export function Sanctions({ file, changed }: { file: PlayerFile; changed?(file: PlayerFile): void }) {
  const { ask, problem } = useModeratorRequest();
  const [alsoRevoke, setAlsoRevoke] = useState(true);
  const { player, muted, banned, closed } = file;
  /** The code by which they joined, if they could come back by it. */
  const open = useStore(dashboard)?.codes.find(({ joined }) => joined?.some(({ id }) => id === player.id));
  const moderate = async (what: "mute" | "ban", undo: boolean) => {
    const answer = await ask({ t: "moderate", what, player: player.id, undo });
    if (answer) changed?.(answer.file);
  };
  const revoke = async () => !open || Boolean(await ask({ t: "revoke_code", code: open.code }));
  const ban = async () => (!alsoRevoke || (await revoke())) && moderate("ban", false);
  if (!player.name) return null;
  if (file.moderator) return <small class="muted">{words.fellow}</small>;
  const returns = !site.membersOnly;
  return (
    <div class="pair">
      {(muted || !closed) && (
        <Once class="button" act={() => moderate("mute", muted)}>
          {muted ? words.unmute : words.mute}
        </Once>
      )}
      {banned && (
        <Once class="button" sudden act={() => moderate("ban", true)}>
          {words.unban}
        </Once>
      )}
      {!banned && !closed && (
        <ConfirmButton
          label={words.ban}
          question={`${words.reallyBan(called(player))}${returns ? ` ${words.guestReturns}` : ""}`}
          act={ban}
        >
          {open && (
            <Tick
              label={words.codes.alsoRevoke(open.code, open.uses - open.used)}
              checked={alsoRevoke}
              change={setAlsoRevoke}
            />
          )}
        </ConfirmButton>
      )}
      {open && (banned || closed) && (
        <ConfirmButton
          label={words.codes.revokeTheirs}
          question={words.codes.reallyRevoke(open.code)}
          act={revoke}
        />
      )}
      <Problem message={problem} />
    </div>
  );
}
