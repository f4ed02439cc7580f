// The switches for the language, the theme and the sound.

import { language, sound } from "../browser/preferences";
import { useStore } from "../browser/use-store";
import { strings } from "../strings";
import { IconButton } from "./icon";
import { dark, switchTheme } from "./theme";

export function Preferences() {
  const audible = useStore(sound) === "on";
  const night = useStore(dark);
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
      <IconButton
        icon={night ? "sun" : "moon"}
        label={night ? strings.preferences.light : strings.preferences.dark}
        onClick={switchTheme}
      />
      <IconButton
        icon={audible ? "sound" : "silence"}
        label={audible ? strings.preferences.mute : strings.preferences.unmute}
        onClick={() => sound.set(audible ? "off" : "on")}
      />
    </div>
  );
}
