// All that a stranger sees of a server for members, and the way on from an invitation's link.

import { useLayoutEffect, useState } from "preact/hooks";
import { site } from "../../browser/site";
import { StoredValue } from "../../browser/stored";
import { useStore } from "../../browser/use-store";
import { session } from "../../net/session";
import { strings } from "../../strings";
import { Problem } from "../../ui/errors";
import { Preferences } from "../../ui/preferences";
import { partsOf, path, query, replacePage } from "../../ui/router";
import { LoginForm } from "../account/page";
import { Welcome } from "./welcome";
import { words } from "./words";
import "./door.css";

/** Where a stranger last wanted to go. The invitation is another link, and may be opened in another tab. */
const destination = new StoredValue("destination", (stored) => stored || null);

const linkedCode = () => (path.value === "/join" ? (partsOf(location.hash.slice(1))[0] ?? "") : null);

export function Door() {
  const address = useStore(path);
  const [banned, loggedOut] = [useStore(session.turnedAway), useStore(session.loggedOut)];
  const [code, setCode] = useState(linkedCode);
  useLayoutEffect(() => {
    if (address !== "/join" && address !== "/welcome")
      destination.set(address === "/account" ? null : address + query.value);
    const read = () => setCode(linkedCode());
    read();
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, [address]);
  return (
    <>
      <header class="door">
        <p class="brand">
          <bdi>{site.name}</bdi>
        </p>
        <Preferences />
        <Problem message={banned ? strings.account.banned : loggedOut ? strings.account.loggedOut : null} />
      </header>
      {address === "/welcome" ? (
        <Welcome />
      ) : (
        <LoginForm key={code} first={code === null ? "login" : "register"} wording={words.loginForm}>
          <label>
            {words.code}
            <input
              name="code"
              required
              defaultValue={code ?? ""}
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
            />
            {!code && <small>{words.codeHint}</small>}
          </label>
        </LoginForm>
      )}
    </>
  );
}

/** For whoever is inside, an invitation's link leads on, and its code leaves the history. */
export function Joined() {
  useLayoutEffect(() => {
    replacePage(destination.value ?? "/");
    destination.set(null);
  }, []);
  return null;
}
