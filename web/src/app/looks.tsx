// The choice of a theme, of larger text, and of a board, with a sample of each in every game.

import { Emblem } from "../boards/pictures";
import { games } from "../boards/registry";
import { BOARDS, board, text } from "../browser/preferences";
import { useStore } from "../browser/use-store";
import { strings } from "../strings";
import { Tick } from "../ui/fields";
import { dark, switchTheme } from "../ui/theme";
import { words } from "./words";

export function Looks() {
  const [chosen, size, night] = [useStore(board), useStore(text), useStore(dark)];
  return (
    <div class="stack">
      <div class="tabs">
        <button type="button" aria-pressed={!night} onClick={() => night && switchTheme()}>
          {strings.preferences.light}
        </button>
        <button type="button" aria-pressed={night} onClick={() => night || switchTheme()}>
          {strings.preferences.dark}
        </button>
      </div>
      <Tick
        label={words.looks.large}
        checked={size === "large"}
        change={(large) => text.set(large ? "large" : "usual")}
      />
      {BOARDS.map((each) => (
        <label key={each} class="sample card" data-board={each}>
          <span class="tick">
            <input type="radio" name="board" checked={each === chosen} onChange={() => board.set(each)} />
            {words.looks.boards[each]}
          </span>
          {[...games].map(([name, game]) => (
            <Emblem key={name} game={game} />
          ))}
        </label>
      ))}
    </div>
  );
}
