// The switches for the language and the sound.

import type { ComponentChildren } from "preact";
import { language, sound } from "../browser/preferences";
import { useStore } from "../browser/use-store";
import { strings } from "../strings";
import { IconButton } from "./icon";

export function Preferences({ children }: { children?: ComponentChildren }) {
  const audible = useStore(sound) === "on";
  const { code, name } = strings.preferences.otherLanguage;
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
      {children}
      <IconButton
        icon={audible ? "sound" : "silence"}
        label={audible ? strings.preferences.mute : strings.preferences.unmute}
        onClick={() => sound.set(audible ? "off" : "on")}
      />
    </div>
  );
}
