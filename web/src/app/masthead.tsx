// The header: the sections, the visitor's preferences, and who they are. A phone folds the first two away.

import { useEffect, useState } from "preact/hooks";
import { site } from "../browser/site";
import { useStore } from "../browser/use-store";
import { Inbox } from "../features/mine/inbox";
import { ModerationLink } from "../features/moderation/link";
import { PushSwitch } from "../features/push/controls";
import { session } from "../net/session";
import { strings } from "../strings";
import { Dialog } from "../ui/dialog";
import { IconButton } from "../ui/icon";
import { Preferences } from "../ui/preferences";
import { Link, partsOf, path } from "../ui/router";
import { Looks } from "./looks";
import { MyName } from "./my-name";
import { words } from "./words";

const SECTIONS = [
  "",
  "puzzles",
  "games",
  "analysis",
  "tournaments",
  "people",
  "live",
  "leaderboard",
  "rules",
] as const;
/** The characters of a site's name that a phone has room for. */
const ONE_LINE = 9;

export function Masthead() {
  const [first = ""] = partsOf(useStore(path));
  const current = first === "tv" ? "live" : first;
  const player = useStore(session.me)?.player;
  const [open, setOpen] = useState(false);
  const [choosing, setChoosing] = useState(false);
  useEffect(() => {
    if (!open) return;
    const close = (event: MouseEvent) => {
      // The click may have removed its target from the page, so the event's path is checked instead.
      const within = (part: EventTarget) =>
        part instanceof Element && part.matches(".preferences, .looks, [aria-expanded]");
      if (!event.composedPath().some(within)) setOpen(false);
    };
    document.addEventListener("click", close);
    return () => document.removeEventListener("click", close);
  }, [open]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only handles keys that bubble up from the controls inside it
    <header class="masthead" onKeyDown={(event) => event.key === "Escape" && setOpen(false)}>
      <Link to="/" class={site.name.length > ONE_LINE ? "brand long" : "brand"}>
        <bdi>{site.name}</bdi>
      </Link>
      <IconButton icon="menu" label={words.menu} aria-expanded={open} onClick={() => setOpen(!open)} />
      <div class={open ? "menu open" : "menu"}>
        <nav aria-label={words.menu}>
          {SECTIONS.map((section) => (
            <Link key={section} to={`/${section}`} current={section === current}>
              {words.sections[section || "play"]}
            </Link>
          ))}
        </nav>
        <Preferences>
          <IconButton icon="board" label={words.looks.title} onClick={() => setChoosing(true)} />
        </Preferences>
        {player && !player.account && (
          <Link to="/account" class="button">
            {strings.account.login}
          </Link>
        )}
      </div>
      <ModerationLink />
      <Inbox>
        <PushSwitch />
      </Inbox>
      <MyName />
      <Dialog class="looks" title={words.looks.title} open={choosing} close={() => setChoosing(false)}>
        {choosing && <Looks />}
      </Dialog>
    </header>
  );
}
