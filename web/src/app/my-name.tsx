// My name in the header. An account's leads to its profile, and a guest's turns into a field to change it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../browser/use-store";
import { session } from "../net/session";
import { explain } from "../strings";
import { nameOf } from "../strings/names";
import { Problem } from "../ui/errors";
import { Icon } from "../ui/icon";
import { Name } from "../ui/name";
import { Link, playerPath } from "../ui/router";
import { words } from "./words";

export function MyName() {
  const player = useStore(session.me)?.player;
  const [editing, setEditing] = useState(false);
  if (!player) return null;
  const name = nameOf(player);
  if (player.account) {
    return (
      <Link to={playerPath(name)} class="my-name">
        <Icon name="person" />
        <Name text={name} />
      </Link>
    );
  }
  if (editing) return <NameForm name={name} close={() => setEditing(false)} />;
  return (
    <button type="button" class="my-name" title={words.name.change} onClick={() => setEditing(true)}>
      <Name text={name} />
      <Icon name="pencil" />
    </button>
  );
}

function NameForm({ name, close }: { name: string; close(): void }) {
  const [text, setText] = useState(name);
  const [problem, setProblem] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.select(), []);

  const save = async (event: Event) => {
    event.preventDefault();
    const refusal = text.trim() === name ? null : await session.sayHello(text.trim());
    if (refusal) setProblem(explain(refusal));
    else close();
  };
  return (
    <form class="name-form" onSubmit={save}>
      <input
        ref={field}
        aria-label={words.name.label}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Escape" && close()}
      />
      <button type="submit" class="button">
        {words.name.save}
      </button>
      <Problem message={problem} />
    </form>
  );
}
