// The page of my own account: changing its password.

import type { Player } from "../../net/protocol";
import { session } from "../../net/session";
import { strings } from "../../strings";
import { Fold } from "../../ui/fold";
import { Link, playerPath } from "../../ui/router";
import { LogOut } from "./page";
import { PasswordField, PasswordForm } from "./password-form";

const { password } = strings.past;

export function Settings({ player }: { player: Player }) {
  return (
    <main class="panel card own-account">
      <h1>{strings.account.loggedInAs(player.name)}</h1>
      <div class="own-actions">
        <Link to={playerPath(player.name)} class="button primary">
          {strings.account.profile}
        </Link>
        <LogOut />
      </div>
      <Fold class="setting" folded summary={<strong>{password.title}</strong>}>
        <PasswordChange />
      </Fold>
    </main>
  );
}

function PasswordChange() {
  const change = async (entered: (field: string) => string) => {
    if (entered("new") !== entered("again")) return password.differ;
    const answer = await session.ask({ t: "change_password", old: entered("old"), new: entered("new") });
    return answer.t === "error" ? answer : null;
  };
  return (
    <PasswordForm button={password.change} send={change} done={password.done} unsure={password.unsure}>
      <p class="muted">{password.effect}</p>
      <PasswordField name="old" label={password.current} />
      <PasswordField name="new" label={password.fresh} hint={strings.account.passwordHint} fresh />
      <PasswordField name="again" label={password.again} fresh />
    </PasswordForm>
  );
}
