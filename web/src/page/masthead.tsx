// The header: the sections, the visitor's preferences, and who they are. A phone folds the first two away.

import { useEffect, useState } from "preact/hooks";
import { Inbox } from "../mine/inbox";
import { DeskLink } from "../moderation/link";
import { session } from "../net/session";
import { language, sound } from "../preferences";
import { site } from "../site";
import { useStore } from "../store";
import { strings } from "../strings";
import { IconButton } from "./icon";
import { MyName } from "./my-name";
import { Link, partsOf, path } from "./route";
import { dark, switchTheme } from "./theme";

const words = strings.masthead;
const SECTIONS = ["", "games", "tournaments", "people", "live", "tv", "leaderboard", "rules"] as const;
/** The characters of a site's name that a phone has room for. */
const ONE_LINE = 9;

export function Masthead() {
  const address = useStore(path);
  const player = useStore(session.me)?.player;
  const [open, setOpen] = useState(false);
  useEffect(() => {
    if (!open) return;
    const close = (event: MouseEvent) => {
      // The click may have removed its target from the page, so the event's path is checked instead.
      const within = (part: EventTarget) =>
        part instanceof Element && part.matches(".preferences, [aria-expanded]");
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
            <Link key={section} to={`/${section}`} current={section === (partsOf(address)[0] ?? "")}>
              {words.sections[section || "play"]}
            </Link>
          ))}
        </nav>
        <Preferences />
        {player && !player.account && (
          <Link to="/account" class="button">
            {strings.account.login}
          </Link>
        )}
      </div>
      <DeskLink />
      <Inbox />
      <MyName />
    </header>
  );
}

export function Preferences() {
  const audible = useStore(sound) === "on";
  const night = useStore(dark);
  const { code, name } = words.otherLanguage;
  const translate = () => {
    language.set(code);
    // The language is read once as the page starts, so changing it takes a reload.
    location.reload();
  };
  return (
    <div class="preferences">
      <button type="button" lang={code} onClick={translate}>
        {name}
      </button>
      <IconButton
        icon={night ? "sun" : "moon"}
        label={night ? words.light : words.dark}
        onClick={switchTheme}
      />
      <IconButton
        icon={audible ? "sound" : "silence"}
        label={audible ? words.mute : words.unmute}
        onClick={() => sound.set(audible ? "off" : "on")}
      />
    </div>
  );
}
