// What all embeds share: a line that leads to the site, and what they say when they have nothing to show.

import type { ComponentChildren } from "preact";
import { site } from "../../browser/site";
import { isTemporary } from "../../net/fetched";
import type { Refusal } from "../../net/protocol";
import { explain, strings } from "../../strings";
import { Link } from "../../ui/router";
import { words } from "./words";

interface Props {
  /** The page of the site that has the same and more. */
  to: string;
  title?: string;
  refusal?: Refusal | undefined;
  children: ComponentChildren;
}

export function Frame({ to, title, refusal, children }: Props) {
  return (
    <main class="embed">
      <header>
        {title && <h1>{title}</h1>}
        <Link to={to} class="link">
          <bdi>{site.name}</bdi>
        </Link>
      </header>
      <div role="status">{refusal && <p class="banner">{strings.page.reconnecting}</p>}</div>
      {children}
    </main>
  );
}

export function Remark({ to, text }: { to: string; text: string }) {
  return (
    <Frame to={to}>
      <p class="remark muted">{text}</p>
    </Frame>
  );
}

/** Until the first answer, and after a refusal. */
export function Unread({ to, refusal }: Pick<Props, "to" | "refusal">) {
  if (!refusal) return <Remark to={to} text={strings.page.loading} />;
  if (isTemporary(refusal)) return <Remark to={to} text={strings.page.reconnecting} />;
  return <Remark to={to} text={refusal.code === "unauthorized" ? words.forMembers : explain(refusal)} />;
}
