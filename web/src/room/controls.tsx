// What a player can do besides touching the board: type a move, flip, abort, resign.

import { useState } from "preact/hooks";
import { Link } from "../page/route";
import { strings } from "../strings";
import type { RoomFeed } from "./feed";
import { canAbort, hasLeft, isPlaying, type Room } from "./state";

const words = strings.room;

export function MoveField({ example, ready, feed }: { example: string; ready: boolean; feed: RoomFeed }) {
  const [text, setText] = useState("");
  const submit = async (event: Event) => {
    event.preventDefault();
    if (ready && text.trim() && (await feed.act(text.trim()))) setText((now) => (now === text ? "" : now));
  };
  return (
    <form class="field-row" onSubmit={submit}>
      <input
        aria-label={words.typeMove}
        placeholder={words.typeMoveLike(example)}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        maxLength={60}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="button" disabled={!ready}>
        {words.play}
      </button>
    </form>
  );
}

export function Controls({ room, feed, flip }: { room: Room; feed: RoomFeed; flip: (() => void) | null }) {
  const [asking, setAsking] = useState(false);
  const playing = isPlaying(room);
  const button = (label: string, press: () => void, look = "") => (
    <button type="button" class={`button ${look}`} onClick={press}>
      {label}
    </button>
  );
  // "Play on" takes the place of "Resign", so that a double click resigns nothing.
  if (playing && asking) {
    return (
      <div class="controls">
        {button(words.reallyResign, () => feed.resign(), "danger")}
        {button(words.playOn, () => setAsking(false))}
      </div>
    );
  }
  return (
    <div class="controls">
      {flip && button(words.flip, flip)}
      {playing &&
        (canAbort(room)
          ? button(words.abort, () => feed.abort())
          : button(words.resign, () => setAsking(true)))}
      {(room.status === "ended" || hasLeft(room)) && (
        <Link to="/" class="button primary">
          {words.newGame}
        </Link>
      )}
    </div>
  );
}
