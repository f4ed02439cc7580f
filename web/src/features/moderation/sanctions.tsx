// What stands against a player, and the buttons that mute and ban them or lift that.

import { site } from "../../browser/site";
import type { PlayerFile } from "../../net/generated/club";
import type { Player } from "../../net/protocol";
import { ConfirmButton } from "../../ui/confirm-button";
import { Problem } from "../../ui/errors";
import { Once } from "../../ui/once";
import { NameButton } from "../players/name";
import { useModeratorRequest } from "./dashboard";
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
      {file.muted && <span class="tag away">{words.marks.muted}</span>}
      {file.banned && <span class="tag away">{words.marks.banned}</span>}
    </>
  );
}

export function Sanctions({ file, changed }: { file: PlayerFile; changed?(file: PlayerFile): void }) {
  const { ask, problem } = useModeratorRequest();
  const { player, muted, banned } = file;
  const moderate = async (what: "mute" | "ban", undo: boolean) => {
    const answer = await ask({ t: "moderate", what, player: player.id, undo });
    if (answer) changed?.(answer.file);
  };
  if (!player.name) return null;
  if (file.moderator) return <small class="muted">{words.fellow}</small>;
  const returns = !player.account && !site.membersOnly;
  return (
    <div class="pair">
      <Once class="button" act={() => moderate("mute", muted)}>
        {muted ? words.unmute : words.mute}
      </Once>
      {banned ? (
        <Once class="button" sudden act={() => moderate("ban", true)}>
          {words.unban}
        </Once>
      ) : (
        <ConfirmButton
          label={words.ban}
          question={`${words.reallyBan(called(player))}${returns ? ` ${words.guestReturns}` : ""}`}
          act={() => moderate("ban", false)}
        />
      )}
      <Problem message={problem} />
    </div>
  );
}
