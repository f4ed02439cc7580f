// What the server has written into the page about this site, and the one way to make an address on it.

const { name = "", version = "", root = "", door, framing, language } = document.documentElement.dataset;

/** `root` is empty, or has a slash before it and none after. */
export const site = {
  name,
  version,
  root,
  /** That of links' previews. */
  language,
  membersOnly: door === "closed",
  embeddable: framing === "allowed",
};

/** The whole address of a path such as `/room/abc`. Everywhere else, the page's paths leave the root out. */
export const addressOf = (path: string): string => location.origin + root + path;

/** The path that the address bar has. */
export const shownPath = (): string => location.pathname.slice(root.length);

/** This page is made to stand in a frame on another site. */
export const embedded = shownPath().startsWith("/embed/");
