// The page of my own account: changing its password, its tokens, and closing it.

import { useState } from "preact/hooks";
import { useStore } from "../../browser/use-store";
import type { Player } from "../../net/protocol";
import { session } from "../../net/session";
import { PasswordField } from "../../ui/fields";
import { Fold } from "../../ui/fold";
import { Link, playerPath } from "../../ui/router";
import { MY_GAMES } from "../mine/history-link";
import { mine } from "../mine/mine";
import { justClosed, LogOut } from "./page";
import { PasswordForm } from "./password-form";
import { Programs } from "./programs";
import { words } from "./words";

export function Settings({ player }: { player: Player }) {
  // A new password revokes the tokens, so they are listed afresh.
  const [passwords, setPasswords] = useState(0);
  return (
    <main class="panel card own-account">
      <h1>{words.loggedInAs(player.name)}</h1>
      <div class="own-actions">
        <Link to={playerPath(player.name)} class="button primary">
          {words.profile}
        </Link>
        <LogOut />
      </div>
      <Fold class="setting" folded summary={<strong>{words.newPassword.title}</strong>}>
        <PasswordChange changed={() => setPasswords(passwords + 1)} />
      </Fold>
      <Fold class="setting" folded summary={<strong>{words.programs}</strong>}>
        <Programs key={passwords} player={player} />
      </Fold>
      <Fold class="setting" folded summary={<strong>{words.closing.title}</strong>}>
        <Closing />
      </Fold>
    </main>
  );
}

function Closing() {
  const { closing } = words;
  const running = useStore(mine)?.rooms.filter(({ status, seat }) => status === "playing" && seat != null);
  const close = async (entered: (field: string) => string) => {
    const refusal = await session.leave({ t: "close_account", password: entered("password") });
    if (!refusal) justClosed.set(true);
    return refusal;
  };
  return (
    <PasswordForm button={closing.close} send={close} danger unsure={closing.unsure}>
      <ul class="effects">
        {closing.effects.map((effect) => (
          <li key={effect}>{effect}</li>
        ))}
      </ul>
      {running?.length ? <strong>{closing.running(running.length)}</strong> : null}
      <Link to={MY_GAMES} class="link">
        {closing.saveFirst}
      </Link>
      <PasswordField name="password" label={closing.confirm} />
    </PasswordForm>
  );
}

function PasswordChange({ changed }: { changed(): void }) {
  const change = async (entered: (field: string) => string) => {
    if (entered("new") !== entered("again")) return words.newPassword.differ;
    const answer = await session.ask({ t: "change_password", old: entered("old"), new: entered("new") });
    if (answer.t === "error") return answer;
    changed();
    return null;
  };
  return (
    <PasswordForm
      button={words.newPassword.change}
      send={change}
      done={words.newPassword.done}
      unsure={words.newPassword.unsure}
    >
      <p class="muted">{words.newPassword.effect}</p>
      <PasswordField name="old" label={words.newPassword.current} />
      <PasswordField name="new" label={words.newPassword.fresh} hint={words.passwordHint} fresh />
      <PasswordField name="again" label={words.newPassword.again} fresh />
    </PasswordForm>
  );
}
