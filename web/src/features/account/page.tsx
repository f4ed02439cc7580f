// Logging in and registering, and for an account, logging out.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Store } from "../../browser/store";
import { useStore } from "../../browser/use-store";
import { session } from "../../net/session";
import { explain, explainInvalid, strings } from "../../strings";
import { ConfirmButton } from "../../ui/confirm-button";
import { Problem } from "../../ui/errors";
import { PasswordField } from "../../ui/fields";
import { onDemand } from "../../ui/on-demand";
import { go, path, returnFromHere } from "../../ui/router";
import { useTitle } from "../../ui/title";
import { isTimedGame, mine } from "../mine/mine";
import { words } from "./words";

const Settings = onDemand(async () => (await import("./settings")).Settings);

/** I have closed my account on this page, and have not logged in since. */
export const justClosed = new Store(false);

export function AccountPage() {
  const player = useStore(session.me)?.player;
  useTitle(strings.account.title);
  if (!player) return <main class="loading">{strings.page.loading}</main>;
  if (!player.account) return <LoginForm />;
  return <Settings key={player.id} player={player} />;
}

export function LogOut() {
  const [problem, setProblem] = useState<string>();
  const warning = useStore(mine)?.rooms.some(isTimedGame) && words.clockRuns;
  const leave = async () => {
    const refusal = await session.leave({ t: "logout" });
    if (refusal) setProblem(explain(refusal));
    else go("/");
  };
  return (
    <div>
      {warning ? (
        <ConfirmButton label={words.logout} question={warning} act={leave} />
      ) : (
        <button type="button" class="button" onClick={leave}>
          {words.logout}
        </button>
      )}
      <Problem message={problem} />
    </div>
  );
}

interface LoginProps {
  first?: "login" | "register";
  wording?: Partial<typeof words>;
  /** The field for a `code`, where registering takes one. */
  children?: ComponentChildren;
}

export function LoginForm({ first = "login", wording, children }: LoginProps) {
  const form = { login: strings.account.login, ...words, ...wording };
  const [way, setWay] = useState(first);
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const [warned, setWarned] = useState(false);
  const fresh = way === "register";
  const closed = useStore(justClosed) && way === first;
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (sending) return;
    const form = event.currentTarget as HTMLFormElement;
    const fault = explainInvalid(form);
    if (fault) return setProblem(fault);
    const entered = new FormData(form);
    setSending(true);
    const [name, password] = [String(entered.get("name")).trim(), String(entered.get("password"))];
    const refusal = await session.authenticate(
      fresh
        ? { t: "register", name, password, code: entered.get("code")?.toString() }
        : { t: "login", name, password, warn: !warned },
    );
    setSending(false);
    setWarned(refusal?.key === "account.games_left_behind");
    if (refusal) return setProblem(explain(refusal));
    justClosed.set(false);
    if (path.value === "/account") returnFromHere();
  };
  return (
    <main class="panel card">
      <h1>{closed ? words.closing.closed : form.headings[way]}</h1>
      <p class="muted">{closed ? words.closing.thanks : form.reasons[way]}</p>
      <form class="login-form" noValidate onSubmit={submit} onInput={() => setWarned(false)}>
        {fresh && children}
        <label>
          {form.name}
          <input
            name="name"
            required
            autocomplete="username"
            autocapitalize="none"
            spellcheck={false}
            maxLength={80}
          />
          {fresh && <small>{form.nameHint}</small>}
        </label>
        <PasswordField
          name="password"
          label={form.password}
          fresh={fresh}
          hint={fresh ? form.passwordHint : ""}
        />
        <Problem message={problem} />
        <button type="submit" class="button primary" aria-disabled={sending}>
          {warned ? form.loginAnyway : form[way]}
        </button>
      </form>
      <button
        type="button"
        class="link"
        onClick={() => {
          setWay(fresh ? "login" : "register");
          setProblem(null);
          setWarned(false);
        }}
      >
        {form.instead[way]}
      </button>
    </main>
  );
}
