// Taking over an account by a moderator's link: its owner chooses a password, which ends the link.

import { useLayoutEffect, useState } from "preact/hooks";
import { useStore } from "../../browser/use-store";
import { session } from "../../net/session";
import { PasswordField } from "../../ui/fields";
import { Link, partsOf, replacePage } from "../../ui/router";
import { useTitle } from "../../ui/title";
import { PasswordForm } from "../account/password-form";
import { words as accountWords } from "../account/words";
import { words } from "./words";

const linked = () => partsOf(location.hash.slice(1));

export function Welcome() {
  const [[name, password], setParts] = useState(linked);
  const player = useStore(session.me)?.player;
  const welcome = words.welcome;
  useTitle(welcome.title);
  useLayoutEffect(() => {
    const read = () => setParts(linked());
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
  const takeOver = async (name: string, password: string, chosen: string) => {
    const isWrong = (refusal: { key?: string } | null) => refusal?.key === "account.wrong_password";
    let refusal = await session.authenticate({ t: "login", name, password, new: chosen });
    // An earlier try may have worked, though its answer was lost.
    if (isWrong(refusal)) refusal = await session.authenticate({ t: "login", name, password: chosen });
    if (!refusal) replacePage("/");
    return isWrong(refusal) ? welcome.spent : refusal;
  };
  return (
    <main class="panel card">
      <h1>{name && password ? welcome.greeting(name) : welcome.title}</h1>
      {name && password ? (
        <>
          <p class="muted">{welcome.choose}</p>
          {player?.account && player.name !== name && <strong>{welcome.instead(player.name)}</strong>}
          <PasswordForm
            key={password}
            owner={name}
            button={welcome.enter}
            send={(entered) => takeOver(name, password, entered("new"))}
            unsure={welcome.unsure}
          >
            <PasswordField name="new" label={accountWords.password} hint={accountWords.passwordHint} fresh />
          </PasswordForm>
        </>
      ) : (
        <p class="muted">{welcome.cut}</p>
      )}
      <Link to="/account" class="link">
        {welcome.login}
      </Link>
    </main>
  );
}
