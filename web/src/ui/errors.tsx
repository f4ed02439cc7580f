// Ways to tell the player that something did not work: a line, or a whole page.

import type { ComponentChildren } from "preact";
import type { Maybe } from "../net/protocol";
import { strings } from "../strings";
import { Link } from "./router";
import { useTitle } from "./title";

export function Problem({ message }: { message: Maybe<string> }) {
  if (!message) return null;
  return (
    <p class="problem" role="alert">
      {message}
    </p>
  );
}

export function ErrorPage({
  title,
  why,
  children,
}: {
  title: string;
  why: string;
  children?: ComponentChildren;
}) {
  useTitle(title);
  return (
    <main class="panel card">
      <h1>{title}</h1>
      <p class="muted">{why}</p>
      {children}
      <Link to="/" class="button primary">
        {strings.page.toLobby}
      </Link>
    </main>
  );
}
