// The address bar as state: which page is shown, and links that change it without a reload.

import type { ComponentChildren } from "preact";
import { Store } from "../store";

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

export function shownRoom(): string | undefined {
  const [section, subject] = partsOf(path.value);
  return section === "room" ? subject : undefined;
}

export function go(to: string): void {
  if (to === path.value) return;
  history.pushState({ from: path.value }, "", to);
  scrollTo(0, 0);
  path.set(to);
}

/** Puts the page that led here in the place of this one, or the lobby if none did. */
export function returnFromHere(): void {
  history.replaceState(null, "", history.state?.from ?? "/");
  path.set(location.pathname);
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
