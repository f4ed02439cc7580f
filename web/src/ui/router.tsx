// The address bar as state: which page is shown, and links that change it without a reload.

import type { ComponentChildren } from "preact";
import { addressOf, embedded, shownPath, site } from "../browser/site";
import { Store } from "../browser/store";

export const path = new Store(shownPath());
/** With its question mark, or empty. */
export const query = new Store(location.search);

function readAddress(): void {
  query.set(location.search);
  path.set(shownPath());
}

addEventListener("popstate", readAddress);

export const roomPath = (room: string) => `/room/${room}`;
export const reviewPath = (room: string) => `/room/${room}/review`;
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
  const from = path.value + query.value;
  if (to === from) return;
  history.pushState({ from }, "", addressOf(to));
  scrollTo(0, 0);
  readAddress();
}

/** Gives this page another query, which Back undoes. */
export function refine(to: string): void {
  if (to === query.value) return;
  history.pushState(null, "", addressOf(path.value + to));
  query.set(to);
}

/** Gives this page another query, and leaves no step for Back. */
export function restate(to: string): void {
  history.replaceState(history.state, "", addressOf(path.value + to));
  query.set(to);
}

export function replacePage(to: string): void {
  history.replaceState(null, "", addressOf(to));
  readAddress();
}

/** Puts the page that led here in the place of this one, or the lobby if none did. */
export const returnFromHere = () => replacePage(history.state?.from ?? "/");

export function Link(props: {
  to: string;
  class?: string;
  label?: string;
  current?: boolean;
  children: ComponentChildren;
}) {
  const follow = (event: MouseEvent) => {
    if (embedded || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(props.to);
  };
  return (
    <a
      href={site.root + props.to}
      target={embedded ? "_blank" : undefined}
      class={props.class}
      aria-label={props.label}
      title={props.label}
      aria-current={props.current ? "page" : undefined}
      onClick={follow}
    >
      {props.children}
    </a>
  );
}
