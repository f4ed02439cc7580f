// Finished games, newest first, each with its last position and how it went for the player.

import { useEffect, useRef } from "preact/hooks";
import type { Game } from "../../boards/base/game";
import { resultWords, tableWords } from "../../boards/describe";
import { RoomPicture } from "../../boards/pictures";
import { showable } from "../../boards/registry";
import { Swatch } from "../../boards/swatch";
import { isTemporary, usePagesOf } from "../../net/fetched";
import type { Player, Result } from "../../net/protocol";
import { joinWords, strings } from "../../strings";
import { LoadMore } from "../../ui/load-more";
import { Link, roomPath } from "../../ui/router";
import { Change, PlayerName } from "../players/name";
import { explainHistory } from "./errors";
import { type Filters, wishOf } from "./filters";
import type { PastGame, Source } from "./sources";
import { words } from "./words";

function outcomeFor(seat: number, { winners, reason }: Result): keyof typeof words.outcomeOf {
  if (reason === "aborted") return "aborted";
  if (winners.length === 0) return "drew";
  return winners.includes(seat) ? "won" : "lost";
}

interface Props {
  source: Source;
  filters: Filters;
  version: number;
  empty: string;
  /** Hears of everybody in the games shown. */
  met(players: Player[]): void;
}

/** Key it by the filters. Back from a game returns to its row, however many pages down that was. */
export function GameList({ source, filters, version, empty, met }: Props) {
  const left = useRef<{ room: string; pages: number } | undefined>(history.state?.left);
  const list = useRef<HTMLUListElement>(null);
  const pages = usePagesOf((cursor) => source.page(wishOf(filters), cursor), "rooms", {
    version,
    atFirst: left.current?.pages ?? 1,
  });
  const { items, refusal } = pages;
  useEffect(() => {
    if (!items) return;
    met(items.flatMap(({ players }) => players.flatMap((each) => each ?? [])));
    const row =
      list.current?.querySelectorAll("a")[items.findIndex(({ room }) => room === left.current?.room)];
    row?.scrollIntoView({ block: "center" });
    row?.focus({ preventScroll: true });
    left.current = undefined;
  }, [items]);
  const leaveFor = (room: string) =>
    history.replaceState({ ...history.state, left: { room, pages: pages.count } }, "");
  return (
    <div class="listed" aria-busy={!items && !refusal}>
      <ul ref={list} class="past rows card">
        {showable(items ?? []).map(({ room, game }) => (
          <li key={room.room} onClickCapture={() => leaveFor(room.room)}>
            <Row {...{ room, game }} player={source.player} />
          </li>
        ))}
      </ul>
      <LoadMore
        pages={refusal && !isTemporary(refusal) ? { ...pages, more: null } : pages}
        empty={empty}
        explained={(refusal) => explainHistory(refusal, filters.called ?? filters.opponent)}
      />
    </div>
  );
}

function Row({ room, game, player }: { room: PastGame; game: Game; player: string }) {
  const seat = room.seat ?? room.players.findIndex((each) => each?.id === player);
  const outcome = room.result && outcomeFor(seat, room.result);
  const sides = game.sides(room);
  return (
    <Link to={roomPath(room.room)}>
      <div class="emblem" aria-hidden="true">
        <RoomPicture {...{ game, room }} facing={seat} />
      </div>
      <div class="about">
        <p class="rivals">
          {room.players.map(
            (rival, each) =>
              rival &&
              each !== seat && (
                <span key={each} class="player">
                  <Swatch side={sides[each]} />
                  <PlayerName player={rival} />
                </span>
              ),
          )}
        </p>
        <small class="muted">
          {joinWords(
            tableWords(game, room),
            room.private ? words.private : null,
            strings.page.date(room.ended ?? room.at),
          )}
        </small>
      </div>
      <p class={`outcome ${outcome}`}>
        <strong>{outcome && words.outcomeOf[outcome]}</strong> <Change change={room.ratings?.[seat]} />
        <small class="muted">{room.result && resultWords(room.result)}</small>
      </p>
    </Link>
  );
}
