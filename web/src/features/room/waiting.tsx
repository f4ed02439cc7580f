// A table with a free seat: its link for those seated, and its terms and the seat for a visitor.

import type { Game } from "../../boards/base/game";
import { tableWords } from "../../boards/describe";
import { RoomPicture } from "../../boards/pictures";
import { Swatch } from "../../boards/swatch";
import type { Player } from "../../net/protocol";
import { joinWords, strings } from "../../strings";
import { nameOf } from "../../strings/names";
import { ErrorPage, Problem } from "../../ui/errors";
import { Once } from "../../ui/once";
import { go, Link, roomPath } from "../../ui/router";
import { linkToShare, QrCode, ShareLink } from "../../ui/share-link";
import { useTitle } from "../../ui/title";
import type { RoomFeed } from "../games/feed";
import type { Room } from "../games/state";
import { AnswerInvitation } from "../mine/answer-invitation";
import { closedWords } from "../mine/news";
import { TableSettings } from "../mine/table-settings";
import { words as mineWords } from "../mine/words";
import { PlayerName } from "../players/name";
import { Levels } from "../setup/computer";
import { openSetup } from "../setup/opener";
import { words } from "./words";

interface Props {
  room: Room;
  game: Game;
  feed: RoomFeed;
  me: Player | undefined;
  problem: string | null;
}

/** Those who are invited and have yet to answer. */
const expected = ({ invited = [], players }: Room) =>
  invited.flatMap((player, seat) => (!players[seat] && player) || []);

function titleOf(room: Room, me: string | undefined): string {
  const names = expected(room).map(nameOf);
  if (expected(room).some(({ id }) => id === me)) return mineWords.invitation.from(nameOf(room.by));
  if (room.seat == null && room.host !== me)
    return names.length
      ? words.waiting.keptFor(names)
      : words.waiting.invited(room.players.flatMap((player) => (player ? nameOf(player) : [])));
  return names.length
    ? words.waiting.waitingFor(names)
    : words.waiting.title(room.players.filter((player) => !player).length);
}

export function WaitingRoom({ room, game, feed, me, problem }: Props) {
  const hosting = room.host === me?.id;
  const link = linkToShare(roomPath(room.room));
  const inside = room.seat != null || (hosting && Boolean(room.by));
  const byName = expected(room).length > 0;
  const kept = room.invited?.findIndex((player) => player && player.id === me?.id) ?? -1;
  const seat = room.seat ?? (byName ? kept : room.players.findIndex((player) => !player));
  const title = titleOf(room, me?.id);
  useTitle(title);
  return (
    <main class="panel card">
      <div class={inside || !room.position ? "thumbnails" : "thumbnails large"}>
        <div aria-hidden="true">
          <RoomPicture {...{ game, room }} facing={Math.max(0, seat)} />
        </div>
        {inside && !byName && <QrCode link={link} />}
      </div>
      <h1>{title}</h1>
      {inside ? (
        <p class="muted">{joinWords(tableWords(game, room), room.private ? strings.terms.private : null)}</p>
      ) : (
        <TableSettings {...{ game, room, seat }} />
      )}
      <Seating room={room} game={game} />
      {inside ? (
        <>
          {byName ? (
            <p class="muted">{words.waiting.sent}</p>
          ) : (
            <ShareLink link={link} label={words.waiting.link} hint={words.waiting.share} />
          )}
          {hosting && !byName && !room.rated && (
            <Levels label={words.waiting.fill} pick={(level) => feed.fill(level)} />
          )}
          <Once class="button" sudden act={async () => (await feed.abort()) && go("/")}>
            {hosting ? strings.page.cancel : words.waiting.leave}
          </Once>
        </>
      ) : kept >= 0 ? (
        <AnswerInvitation room={room.room} rated={room.rated} />
      ) : byName || (room.rated && !me?.account) ? (
        !me?.account && (
          <Link to="/account" class="button primary">
            {byName ? words.waiting.isYou : strings.terms.ratedNeedsAccount}
          </Link>
        )
      ) : (
        <Once class="button primary" act={() => feed.join()}>
          {words.waiting.sit}
        </Once>
      )}
      <Problem message={problem} />
    </main>
  );
}

function Seating({ room, game }: { room: Room; game: Game }) {
  return (
    <ul class="seating">
      {game.sides(room).map((side, seat) => {
        const player = room.players[seat] ?? room.invited?.[seat];
        return (
          <li key={seat} class={room.players[seat] ? undefined : "free"}>
            <Swatch side={side} />
            {player ? <PlayerName player={player} linked /> : <bdi>{words.waiting.free}</bdi>}
            <span class="muted">{side.name}</span>
          </li>
        );
      })}
    </ul>
  );
}

/** A table that has ended before its game began. */
export function ClosedTable({ room: { closed, host, rated }, me }: { room: Room; me: string | undefined }) {
  return (
    <ErrorPage
      title={words.waiting.closed}
      why={closed ? closedWords(closed, rated, me) : words.waiting.closedWhy}
    >
      {closed?.cause === "refused" && host === me && (
        <Once class="button" sudden act={() => openSetup(closed.by)}>
          {words.waiting.again}
        </Once>
      )}
    </ErrorPage>
  );
}
