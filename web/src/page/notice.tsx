// Ways to tell the player that something did not work: a line, or a whole page.

import type { Maybe } from "../net/protocol";
import { strings } from "../strings";
import { Link, useTitle } from "./route";

export function Problem({ message }: { message: Maybe<string> }) {
  if (!message) return null;
  return (
    <p class="problem" role="alert">
      {/^\p{Ll}+(?![\p{L}\d])/u.test(message) ? message.charAt(0).toUpperCase() + message.slice(1) : message}
    </p>
  );
}

export function ErrorPage({ title, why }: { title: string; why: string }) {
  useTitle(title);
  return (
    <main class="panel card">
      <h1>{title}</h1>
      <p class="muted">{why}</p>
      <Link to="/" class="button primary">
        {strings.page.toLobby}
      </Link>
    </main>
  );
}
