// What a player can do besides touching the board: type a move, make an offer, give time, abort, resign.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Game } from "../../boards/base/game";
import { isRealTime } from "../../net/time-control";
import { VERBATIM } from "../../ui/fields";
import { Icon, type IconName } from "../../ui/icon";
import { Link, reviewPath, roomPath } from "../../ui/router";
import type { RoomFeed } from "../games/feed";
import {
  canAbort,
  hasLeft,
  hasMoved,
  hasOffered,
  isAgainstPeople,
  isPlaying,
  type Room,
} from "../games/state";
import { NextLevel } from "./next-level";
import { words } from "./words";

export function MoveField({
  example,
  ready,
  feed,
}: {
  example: string;
  ready: boolean;
  feed: Pick<RoomFeed, "act">;
}) {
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
        {...VERBATIM}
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
  /** Its button, where there is one. */
  hint: ComponentChildren;
}

export function Controls(props: Props) {
  const { room, feed } = props;
  if (isPlaying(room)) return <InPlay {...props} />;
  if (!room.result && !hasLeft(room)) return null;
  const deserted = room.players.some((player) => player?.erased);
  const rematch = room.result && room.seat != null && !room.next && !room.tournament && !deserted;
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
      <NextLevel room={room} />
      <Link to="/" class="button">
        {words.newGame}
      </Link>
      {room.result && room.result.reason !== "aborted" && room.plays.some(({ kind }) => kind === "move") && (
        <Link to={reviewPath(room.room)} class="button">
          {words.review}
        </Link>
      )}
    </div>
  );
}

type Question = "resign" | "concede" | null;

function InPlay({ room, game, feed, hint }: Props) {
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
  const offer = (what: "draw" | "takeback" | "pause", label: string, possible: boolean) =>
    deed(what, label, () => feed.negotiate("offer", what), !possible || hasOffered(room, what));
  const concede = (level: number) => {
    ask(null);
    feed.concede(level);
  };
  const [free, paused] = [!room.tournament, Boolean(room.paused)];
  const againstPeople = isAgainstPeople(room);
  return (
    <div ref={row} class={asking ? "controls" : "controls deeds"}>
      {asking ? (
        <>
          {asking === "concede" ? (
            <>
              <p class="muted">{words.concession.ask}</p>
              {game.concession?.levels(room.view, room.variant).map((name, index) => (
                <button key={name} type="button" class="button" onClick={() => concede(index + 1)}>
                  {name}
                </button>
              ))}
            </>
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
          {hint}
          {free &&
            game.negotiable &&
            !room.rated &&
            offer("takeback", words.takeback, hasMoved(room, room.seat) && !paused)}
          {game.negotiable && offer("draw", words.draw, !canAbort(room))}
          {free && (room.clock || againstPeople) && offer("pause", words.pause.ask, !paused)}
          {free &&
            againstPeople &&
            !room.rated &&
            isRealTime(room.clock) &&
            deed("gift", words.gift, () => feed.giveTime())}
          {game.concession?.isMatch(room.options) &&
            deed("concede", words.concession.open, () => ask("concede"), canAbort(room) || paused)}
          {free && canAbort(room)
            ? deed("cross", words.abort, () => feed.abort())
            : deed("flag", words.resign, () => ask("resign"))}
        </>
      )}
    </div>
  );
}
