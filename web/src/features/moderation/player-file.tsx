// A moderator's part of the dialog about a player: their id, the measures, and a new password.

import { useEffect, useState } from "preact/hooks";
import { useStore } from "../../browser/use-store";
import type { PlayerFile } from "../../net/generated/club";
import type { Player } from "../../net/protocol";
import { session } from "../../net/session";
import { explain, strings } from "../../strings";
import { ConfirmButton } from "../../ui/confirm-button";
import { CopyButton } from "../../ui/copy";
import { Problem } from "../../ui/errors";
import { dashboard, useModeratorRequest } from "./dashboard";
import { Handover } from "./handover";
import { called } from "./names";
import { Marks, Sanctions } from "./sanctions";
import { words } from "./words";

export function ModeratorTools({ player }: { player: Player }) {
  const [file, setFile] = useState<PlayerFile>();
  const [code, setCode] = useState<string | null>();
  const [problem, setProblem] = useState<string | null>(null);
  // Read again with the dashboard, as another moderator may have acted.
  useEffect(() => {
    session
      .askWithRetries(() => ({ t: "inspect", player: player.id }))
      .then((answer) => {
        setProblem(answer.t === "error" ? explain(answer) : null);
        if (answer.t !== "ok") return;
        setFile(answer.file);
        setCode(answer.code);
      });
  }, [useStore(dashboard)]);
  return (
    <section class="player-file" aria-label={words.title}>
      <p class="marked-name">
        <strong>{words.title}</strong>
        {file && <Marks file={file} />}
      </p>
      {file && <Sanctions file={file} changed={setFile} />}
      {file?.player.account && !file.moderator && !file.closed && <NewPassword player={player} />}
      {!file && !problem && <p class="loading">{strings.page.loading}</p>}
      <Problem message={problem} />
      {code && (
        <small class="muted">
          {words.codes.joinedBy} <code>{code}</code>
        </small>
      )}
      <small class="muted">
        {words.id} <code>{player.id}</code>
      </small>
    </section>
  );
}

function NewPassword({ player }: { player: Player }) {
  const { ask, problem } = useModeratorRequest();
  const [password, setPassword] = useState<string | null>();
  const reset = async () =>
    setPassword((await ask({ t: "moderate", what: "reset_password", player: player.id }))?.password);
  if (!password) {
    return (
      <>
        <ConfirmButton label={words.reset} question={words.reallyReset(called(player))} act={reset} />
        <Problem message={problem} />
      </>
    );
  }
  return (
    <>
      <div class="field-row">
        <input
          readOnly
          class="secret"
          aria-label={words.newPassword}
          value={password}
          onFocus={(event) => event.currentTarget.select()}
        />
        <CopyButton class="button primary" text={password} label={words.copy} />
      </div>
      <small role="status">{words.shownOnce}</small>
      <Handover name={player.name} password={password} />
    </>
  );
}
