// Ways to tell the player that something did not work: a line, or a whole page.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Maybe } from "../net/protocol";
import { session } from "../net/session";
import { strings } from "../strings";
import { Link } from "./router";
import { useTitle } from "./title";

export function Problem({ message }: { message: Maybe<string> }) {
  // Whoever holds the message keeps it until the next try, but this one stops being true by itself.
  const [outdated, setOutdated] = useState(false);
  useLayoutEffect(() => {
    setOutdated(false);
    if (message !== strings.page.notConnected) return;
    return session.status.subscribe((status) => setOutdated(status === "online" || status === "outside"));
  }, [message]);
  if (!message || outdated) return null;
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
