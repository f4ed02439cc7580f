// A table with a free seat: its link for those seated, and the seat for a visitor.

import { useRef, useState } from "preact/hooks";
import { tableWords } from "../boards/describe";
import type { Game } from "../boards/game";
import { Swatch } from "../boards/swatch";
import { Problem } from "../page/notice";
import { go, roomPath, useTitle } from "../page/route";
import { strings } from "../strings";
import type { RoomFeed } from "./feed";
import type { Room } from "./state";

const words = strings.waiting;

interface Props {
  room: Room;
  game: Game;
  feed: RoomFeed;
  hosting: boolean;
  problem: string | null;
}

export function WaitingRoom({ room, game, feed, hosting, problem }: Props) {
  const seated = room.seat != null;
  const free = room.players.filter((player) => !player).length;
  const title = seated
    ? words.title(free)
    : words.invited(room.players.flatMap((player) => player?.name ?? []));
  useTitle(title);
  return (
    <main class="panel card">
      <div class="thumbnail">
        <game.Preview
          view={game.sample(room)}
          variant={room.variant}
          facing={room.seat ?? room.players.findIndex((player) => !player)}
        />
      </div>
      <h1>{title}</h1>
      <p class="muted">{tableWords(game, room)}</p>
      <ul class="seating">
        {game.sides(room).map((side, seat) => (
          <li key={seat} class={room.players[seat] ? undefined : "free"}>
            <Swatch side={side} />
            <bdi>{room.players[seat]?.name ?? words.free}</bdi>
            <span class="muted">{side.name}</span>
          </li>
        ))}
      </ul>
      {seated ? (
        <>
          <Invitation link={location.origin + roomPath(room.room)} />
          <button type="button" class="button" onClick={async () => (await feed.abort()) && go("/")}>
            {hosting ? strings.page.cancel : words.leave}
          </button>
        </>
      ) : (
        <button type="button" class="button primary" onClick={() => feed.join()}>
          {words.sit}
        </button>
      )}
      <Problem message={problem} />
    </main>
  );
}

function Invitation({ link }: { link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copy, setCopy] = useState<"untried" | "done" | "refused">("untried");
  const copyLink = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopy("done");
    } catch {
      // A server on a home network is plain HTTP, where only the old way to the clipboard exists.
      setCopy(document.execCommand("copy") ? "done" : "refused");
    }
  };
  return (
    <>
      <div class="field-row">
        <input
          ref={field}
          readOnly
          aria-label={words.link}
          value={link}
          onFocus={() => field.current?.select()}
        />
        <button type="button" class="button primary" onClick={copyLink}>
          {copy === "done" ? words.copied : words.copy}
        </button>
      </div>
      <p class="muted">{copy === "refused" ? words.copyByHand : words.share}</p>
    </>
  );
}
