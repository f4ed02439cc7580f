// My name in the header, which turns into a field to change it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../net/session";
import { useStore } from "../store";
import { strings } from "../strings";
import { Problem } from "./notice";

export function GuestName({ session }: { session: Session }) {
  const name = useStore(session.me)?.player.name;
  const [editing, setEditing] = useState(false);
  if (!name) return null;
  if (editing) return <NameForm session={session} name={name} close={() => setEditing(false)} />;
  return (
    <button type="button" class="guest-name" title={strings.name.change} onClick={() => setEditing(true)}>
      <bdi>{name}</bdi>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d="M2.5 13.5l.8-3.3 7.7-7.7 2.5 2.5-7.7 7.7zM9.5 4l2.5 2.5" />
      </svg>
    </button>
  );
}

function NameForm({ session, name, close }: { session: Session; name: string; close(): void }) {
  const [text, setText] = useState(name);
  const [problem, setProblem] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.select(), []);

  const save = async (event: Event) => {
    event.preventDefault();
    const refusal = text.trim() === name ? null : await session.introduce(text.trim());
    if (refusal) setProblem(refusal.message);
    else close();
  };
  return (
    <form class="name-form" onSubmit={save}>
      <input
        ref={field}
        aria-label={strings.name.label}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Escape" && close()}
      />
      <button type="submit" class="button">
        {strings.name.save}
      </button>
      <Problem message={problem} />
    </form>
  );
}
