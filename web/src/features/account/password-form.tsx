// A form for a step that takes the account's password. It sends once, and says why it was refused.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../net/protocol";
import { session } from "../../net/session";
import { explain, explainInvalid, strings } from "../../strings";
import { Problem } from "../../ui/errors";

interface Props {
  button: string;
  /** Resolves to a refusal, to what is wrong with the entries, or to null when it is done. */
  send(entered: (field: string) => string): Promise<Refusal | string | null>;
  done?: string;
  danger?: boolean;
  /** Whose password it is, if not mine. */
  owner?: string;
  /** For a request that was sent and not answered, and so may have been carried out. */
  unsure: string;
  children: ComponentChildren;
}

export function PasswordForm({ button, send, done, danger, owner, unsure, children }: Props) {
  const [{ sending, problem, finished }, tell] = useState<{
    sending?: boolean;
    problem?: string;
    finished?: boolean;
  }>({});
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (sending || finished) return;
    const form = event.currentTarget as HTMLFormElement;
    const connected = ["online", "outside"].includes(session.status.value);
    const fault = connected ? explainInvalid(form) : strings.page.notConnected;
    if (fault) return tell({ problem: fault });
    const entered = new FormData(form);
    tell({ sending: true });
    const refusal = await send((field) => String(entered.get(field)));
    if (!refusal) {
      form.reset();
      tell({ finished: true });
    } else if (typeof refusal === "string") tell({ problem: refusal });
    else
      tell({ problem: ["disconnected", "unavailable"].includes(refusal.code) ? unsure : explain(refusal) });
  };
  return (
    <form class="login-form" noValidate onSubmit={submit} onInput={() => finished && tell({})}>
      {/* It tells a password manager whose password this is. */}
      <input hidden readOnly autocomplete="username" value={owner ?? session.me.value?.player.name} />
      {children}
      <button type="submit" class={danger ? "button danger" : "button primary"} aria-disabled={sending}>
        {button}
      </button>
      <Problem message={problem} />
      <p role="status">{finished && done}</p>
    </form>
  );
}
