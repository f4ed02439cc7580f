// What a player can do besides touching the board: type a move, make an offer, abort, resign.

import { useRef, useState } from "preact/hooks";
import type { Game } from "../boards/game";
import { Icon, type IconName } from "../page/icon";
import { Link, roomPath } from "../page/route";
import { strings } from "../strings";
import { ConcessionLevels, canConcede } from "./concession";
import type { RoomFeed } from "./feed";
import { canAbort, hasLeft, hasMoved, hasOffered, isPlaying, type Room } from "./state";

const words = strings.room;

export function MoveField({ example, ready, feed }: { example: string; ready: boolean; feed: RoomFeed }) {
  const [text, setText] = useState("");
  const submit = async (event: Event) => {
    event.preventDefault();
    if (ready && text.trim() && (await feed.act(text.trim()))) setText((now) => (now === text ? "" : now));
  };
  return (
    <form class="move-field field-row" onSubmit={submit}>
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

interface Props {
  room: Room;
  game: Game;
  feed: RoomFeed;
}

export function Controls(props: Props) {
  const { room, feed } = props;
  if (isPlaying(room)) return <InPlay {...props} />;
  if (!room.result && !hasLeft(room)) return null;
  const rematch = room.result && room.seat != null && !room.next;
  return (
    <div class="controls">
      {room.next && (
        <Link to={roomPath(room.next)} class="button primary">
          {room.seat == null ? words.followRematch : words.toRematch}
        </Link>
      )}
      {rematch && (
        <button
          type="button"
          class="button primary"
          disabled={room.offers.length > 0}
          onClick={() => feed.negotiate("offer", "rematch")}
        >
          {words.rematch}
        </button>
      )}
      <Link to="/" class="button">
        {words.newGame}
      </Link>
    </div>
  );
}

type Question = "resign" | "concede" | null;

function InPlay({ room, game, feed }: Props) {
  const [asking, setAsking] = useState<Question>(null);
  const row = useRef<HTMLDivElement>(null);
  const ask = (now: Question) => {
    setAsking(now);
    // The pressed button is removed, so the keyboard's focus must be moved.
    requestAnimationFrame(() =>
      row.current?.querySelector<HTMLElement>("button:last-child")?.focus({ preventScroll: true }),
    );
  };
  const deed = (icon: IconName, label: string, press: () => void, disabled = false) => (
    <button type="button" class="deed" disabled={disabled} onClick={press}>
      <Icon name={icon} />
      {label}
    </button>
  );
  const offer = (what: "draw" | "takeback", possible: boolean) =>
    deed(what, words[what], () => feed.negotiate("offer", what), !possible || hasOffered(room, what));
  const concede = (level: number) => {
    ask(null);
    feed.concede(level);
  };
  return (
    <div ref={row} class="controls">
      {asking ? (
        <>
          {asking === "concede" ? (
            <ConcessionLevels room={room} pick={concede} />
          ) : (
            <button type="button" class="button danger" onClick={() => feed.resign()}>
              {words.reallyResign}
            </button>
          )}
          <button type="button" class="button" onClick={() => ask(null)}>
            {words.playOn}
          </button>
        </>
      ) : (
        <>
          {game.negotiable && !room.rated && offer("takeback", hasMoved(room, room.seat))}
          {game.negotiable && offer("draw", !canAbort(room))}
          {canConcede(room) && deed("concede", strings.concession.open, () => ask("concede"), canAbort(room))}
          {canAbort(room)
            ? deed("cross", words.abort, () => feed.abort())
            : deed("flag", words.resign, () => ask("resign"))}
        </>
      )}
    </div>
  );
}
