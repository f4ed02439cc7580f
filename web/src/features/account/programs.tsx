// My account's tokens for programs, and turning it into a bot's.

import { useEffect, useRef, useState } from "preact/hooks";
import { addressOf } from "../../browser/site";
import { useStore } from "../../browser/use-store";
import type { ProgramToken } from "../../net/generated/answers";
import type { Player } from "../../net/protocol";
import { session } from "../../net/session";
import { explainInvalid, strings } from "../../strings";
import { ConfirmButton } from "../../ui/confirm-button";
import { CopyButton } from "../../ui/copy";
import { Problem } from "../../ui/errors";
import { useRequest } from "../../ui/use-request";
import { words } from "./program-words";

/** As in lobby/players/programs.py. */
const LONGEST_NAME = 40;

export function Programs({ player }: { player: Player }) {
  const [tokens, setTokens] = useState<ProgramToken[]>([]);
  const [made, setMade] = useState<{ token: string; id?: string }>();
  const online = useStore(session.status) === "online";
  const read = async () => {
    const answer = await session.ask({ t: "tokens" });
    if (answer.t === "error") return [];
    setTokens(answer.tokens);
    return answer.tokens;
  };
  useEffect(() => void (online && read()), [online]);
  const { ask, problem, setProblem } = useRequest();
  const busy = useRef(false);
  const make = async (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const name = String(new FormData(form).get("name"));
    // A second click finds the form emptied by the first.
    if (busy.current || (made && !name)) return;
    const fault = explainInvalid(form);
    if (fault) return setProblem(fault);
    busy.current = true;
    const answer = await ask({ t: "make_token", name });
    const [newest] = await read();
    busy.current = false;
    if (!answer) return;
    form.reset();
    setMade({ token: answer.token, id: newest?.id });
  };
  const revoke = async (id: string) => {
    if ((await ask({ t: "revoke_token", token: id })) && id === made?.id) setMade(undefined);
    await read();
  };
  return (
    <div class="programs">
      <p class="muted">{words.purpose}</p>
      <form class="login-form" noValidate onSubmit={make}>
        <label>
          {words.name}
          <input name="name" required autocomplete="off" maxLength={LONGEST_NAME} />
        </label>
        <button type="submit" class="button primary">
          {words.make}
        </button>
      </form>
      <Problem message={problem} />
      {made && (
        <div class="made-token" role="status">
          <strong>{words.copyNow}</strong>
          <code>{made.token}</code>
          <CopyButton class="button" text={made.token} label={words.copy} />
          <small class="muted">{words.address(addressOf("/"))}</small>
        </div>
      )}
      <ul class="rows card" aria-label={words.tokens}>
        {tokens.map(({ id, name, made, used }) => (
          <li key={id}>
            <p>
              <bdi>{name}</bdi>
              <small class="muted">{words.made(made)}</small>
              <small class="muted">{used ? words.used(used) : words.unused}</small>
            </p>
            <ConfirmButton label={words.revoke} question={words.reallyRevoke(name)} act={() => revoke(id)} />
          </li>
        ))}
      </ul>
      {player.bot ? <p>{strings.player.isBot}</p> : <BecomeBot />}
    </div>
  );
}

function BecomeBot() {
  const { ask, problem } = useRequest(() => session.sayHello());
  return (
    <>
      <p class="muted">{words.botPurpose}</p>
      <ConfirmButton
        label={words.becomeBot}
        question={words.reallyBot}
        act={() => ask({ t: "become_bot" })}
      />
      <Problem message={problem} />
    </>
  );
}
