// The page of my own account: changing its password, and closing it.

import type { Player } from "../net/protocol";
import { Link, playerPath } from "../page/route";
import { Download } from "../past/download";
import { wishOf } from "../past/filters";
import { Fold } from "../past/fold";
import { ownGames } from "../past/sources";
import { useServices } from "../services";
import { useStore } from "../store";
import { strings } from "../strings";
import { LogOut } from "./account";
import { PasswordField, PasswordForm } from "./password-form";

const { password, closing } = strings.past;

export function Settings({ player, closed }: { player: Player; closed(): void }) {
  const { session } = useServices();
  return (
    <main class="panel card own-account">
      <h1>{strings.account.loggedInAs(player.name)}</h1>
      <div class="own-actions">
        <Link to={playerPath(player.name)} class="button primary">
          {strings.account.profile}
        </Link>
        <LogOut session={session} />
      </div>
      <Fold class="setting" folded summary={<strong>{password.title}</strong>}>
        <PasswordChange />
      </Fold>
      <Fold class="setting" folded summary={<strong>{closing.title}</strong>}>
        <Closing {...{ player, closed }} />
      </Fold>
    </main>
  );
}

function PasswordChange() {
  const { session } = useServices();
  const change = async (entered: (field: string) => string) => {
    if (entered("new") !== entered("again")) return password.differ;
    const answer = await session.ask({ t: "change_password", old: entered("old"), new: entered("new") });
    return answer.t === "error" ? answer : null;
  };
  return (
    <PasswordForm
      button={password.change}
      look="primary"
      send={change}
      done={password.done}
      unsure={password.unsure}
    >
      <p class="muted">{password.effect}</p>
      <PasswordField name="old" label={password.current} />
      <PasswordField name="new" label={password.fresh} hint={strings.account.passwordHint} fresh />
      <PasswordField name="again" label={password.again} fresh />
    </PasswordForm>
  );
}

function Closing({ player, closed }: { player: Player; closed(): void }) {
  const { session, mine } = useServices();
  const running = useStore(mine)?.rooms.filter(({ status }) => status === "playing").length;
  const close = async (entered: (field: string) => string) => {
    const refusal = await session.leave({ t: "close_account", password: entered("password") });
    if (!refusal) closed();
    return refusal;
  };
  return (
    <PasswordForm button={closing.close} look="danger" send={close} unsure={closing.unsure}>
      <p>{closing.final}</p>
      {[closing.goes, closing.stays].map(({ title, items }) => (
        <div key={title}>
          <strong>{title}</strong>
          <ul>
            {items.map((item) => (
              <li key={item}>{item}</li>
            ))}
          </ul>
        </div>
      ))}
      {running ? <p class="problem">{closing.running(running)}</p> : null}
      <p>{closing.saveFirst}</p>
      <Download label={strings.past.downloadAll} read={() => ownGames(session, player).file(wishOf({}))} />
      <PasswordField name="password" label={closing.confirm} />
    </PasswordForm>
  );
}
