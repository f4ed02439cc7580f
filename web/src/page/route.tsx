// The address bar as state: which page is shown, and links that change it without a reload.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Store } from "../store";
import { strings } from "../strings";

export const path = new Store(location.pathname);
addEventListener("popstate", () => path.set(location.pathname));

export const roomPath = (room: string) => `/room/${room}`;
export const playerPath = (name: string) => `/player/${encodeURIComponent(name)}`;

/** The section, and what it is about. */
export function partsOf(address: string): string[] {
  const parts = address.split("/").filter(Boolean);
  try {
    return parts.map(decodeURIComponent);
  } catch {
    return parts;
  }
}

export function go(to: string): void {
  if (to === path.value) return;
  history.pushState(null, "", to);
  scrollTo(0, 0);
  path.set(to);
}

export function Link(props: { to: string; class?: string; current?: boolean; children: ComponentChildren }) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(props.to);
  };
  return (
    <a href={props.to} class={props.class} aria-current={props.current ? "page" : undefined} onClick={follow}>
      {props.children}
    </a>
  );
}

export function useTitle(subject: string | null): void {
  useEffect(() => {
    document.title = subject ? strings.page.title(subject) : strings.page.name;
  }, [subject]);
}
