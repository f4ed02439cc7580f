// My seek, on every page, with the button that ends it.

import { tableWords } from "../../boards/describe";
import { showable } from "../../boards/registry";
import { useStore } from "../../browser/use-store";
import { strings } from "../../strings";
import { news } from "../mine/news";
import { seeker } from "./seeker";
import { words } from "./words";

const MOST_LINES = 3;

export function SeekBar() {
  const tables = showable(useStore(seeker.tables));
  if (tables.length === 0) return null;
  const named = tables.length > MOST_LINES ? tables.slice(0, MOST_LINES - 1) : tables;
  return (
    <div class="seeking card">
      <p>
        <strong>{words.seekingFor}</strong>
        {named.map(({ room, game }, index) => (
          <small key={index} class="muted">
            {tableWords(game, room)}
          </small>
        ))}
        {named !== tables && (
          <small class="muted">{strings.page.andMore(tables.length - named.length)}</small>
        )}
      </p>
      <button type="button" class="button" onClick={async () => news.set(await seeker.cancel())}>
        {strings.page.cancel}
      </button>
    </div>
  );
}
