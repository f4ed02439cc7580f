// The offers that stand: those that wait for my answer, and news of the rest.

import type { Game } from "../../boards/base/game";
import { strings } from "../../strings";
import { nameAt } from "../../strings/names";
import { Once } from "../../ui/once";
import type { RoomFeed } from "../games/feed";
import { hasOffered, type Room } from "../games/state";
import { words as mineWords } from "../mine/words";
import { words } from "./words";

export function Offers({ room, game, feed }: { room: Room; game: Game; feed: RoomFeed }) {
  const firsts = room.offers.filter(
    ({ what }, index) => room.offers.findIndex((each) => each.what === what) === index,
  );
  const withLevel = (text: string, level: number | undefined) =>
    level ? `${text}: ${game.concession?.levels(room.view, room.variant)[level - 1]}` : text;
  return (
    <div class="offers-made" aria-live="polite">
      {firsts.map(({ seat, what, level }) =>
        hasOffered(room, what) ? (
          <p key={what} class="aside">
            <span>{withLevel(words.offers.sent[what], level)}</span>
            <Once class="link" sudden act={() => feed.negotiate("retract", what)}>
              {words.offers.retract}
            </Once>
          </p>
        ) : (
          <div key={`${what} ${level}`} class="prompt">
            <p>{withLevel(mineWords.offers[what](nameAt(room, seat)), level)}</p>
            {room.seat != null && (
              <>
                <Once class="button primary" sudden act={() => feed.negotiate("accept", what)}>
                  {strings.page.accept}
                </Once>
                <button type="button" class="button" onClick={() => feed.negotiate("decline", what)}>
                  {strings.page.decline}
                </button>
              </>
            )}
          </div>
        ),
      )}
      {room.giver != null && room.giver !== room.seat && (
        <p class="aside">{words.given(nameAt(room, room.giver))}</p>
      )}
      {room.declined && room.declined.seat !== room.seat && (
        <p class="aside">
          {room.declined.retracted ? words.offers.retracted : words.offers.declined[room.declined.what]}
        </p>
      )}
    </div>
  );
}
