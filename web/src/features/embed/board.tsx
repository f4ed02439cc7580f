// A live board with its players and clocks: of one room, or of whichever the TV shows.

import { useEffect, useState } from "preact/hooks";
import { tableWords } from "../../boards/describe";
import { games } from "../../boards/registry";
import { Swatch } from "../../boards/swatch";
import type { RoomPage, Snapshot, Summary } from "../../net/protocol";
import { serverTime } from "../../net/server-time";
import { strings } from "../../strings";
import { roomPath } from "../../ui/router";
import { Clock } from "../games/clock";
import { fromSnapshot } from "../games/state";
import { PlayerName } from "../players/name";
import { Status } from "../room/status";
import { isAbandoned, nextOnTv } from "../watching/next-game";
import { words as watchingWords } from "../watching/words";
import { Frame, Remark, Unread } from "./frame";
import { type Polled, usePolled } from "./polled";
import { words } from "./words";

const [PLAYING_MS, LIST_MS, OVER_MS] = [1000, 3000, 60_000];

const useRoom = (id: string) =>
  usePolled<Snapshot>(`/api/rooms/${encodeURIComponent(id)}`, ({ status }) =>
    status === "ended" ? OVER_MS : PLAYING_MS,
  );

export const RoomEmbed = ({ id }: { id: string }) => <Board id={id} {...useRoom(id)} />;

export function TvEmbed({ game }: { game: string | undefined }) {
  const { body, refusal } = usePolled<RoomPage>(
    `/api/rooms?limit=12${game ? `&game=${game}` : ""}`,
    () => LIST_MS,
  );
  const [id, turnTo] = useState<string>();
  useEffect(() => {
    if (!id) turnTo(nextOnTv(null, body?.rooms ?? [], serverTime.now()));
  }, [body, id]);
  if (body && id) return <Broadcast key={id} live={body.rooms} {...{ id, turnTo }} />;
  if (body?.rooms.length === 0) return <Remark to="/" text={watchingWords.nobody} />;
  return <Unread to="/tv" refusal={refusal} />;
}

function Broadcast({
  id,
  live,
  turnTo,
}: {
  id: string;
  live: Summary[];
  turnTo(id: string | undefined): void;
}) {
  const polled = useRoom(id);
  useEffect(() => {
    const { body, refusal } = polled;
    const next = body && nextOnTv(body, live, serverTime.now());
    if (next) turnTo(next);
    else if (body ? isAbandoned(body, live, serverTime.now()) : refusal?.code === "not_found")
      turnTo(undefined);
  }, [live]);
  return <Board id={id} {...polled} />;
}

function Board({ id, body, refusal }: { id: string } & Polled<Snapshot>) {
  const to = roomPath(id);
  const game = body && games.get(body.game);
  if (!body || !game) return <Unread {...{ to, refusal }} />;
  if (body.view == null)
    return <Remark to={to} text={body.result ? strings.result.aborted : words.notBegun} />;
  const room = fromSnapshot(body, null);
  const { score } = body.view as { score?: number[] };
  const [near, ...far] = room.players.map((player, seat) => (
    <div key={seat} class="player">
      <Swatch side={game.sides(room)[seat]} />
      {player && <PlayerName player={player} />}
      {score && <b>{score[seat % score.length]}</b>}
      {room.clocks && <Clock {...{ room, seat }} />}
    </div>
  ));
  return (
    <Frame {...{ to, refusal }} title={tableWords(game, room)}>
      {far}
      <div class="stage" aria-hidden="true">
        <div>
          <game.Preview view={room.view} variant={room.variant} facing={0} />
        </div>
      </div>
      {near}
      <Status {...{ room, game }} />
    </Frame>
  );
}
