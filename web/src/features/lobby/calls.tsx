// The dock's card for somebody who wants to play a game that I wish for, or a friend who has begun one.

import { useEffect, useState } from "preact/hooks";
import { tableWords } from "../../boards/describe";
import { games } from "../../boards/registry";
import { useStore } from "../../browser/use-store";
import type { PlayingNotice, SeekingNotice } from "../../net/generated/notices";
import { session } from "../../net/session";
import { strings } from "../../strings";
import { nameOf } from "../../strings/names";
import { IconButton } from "../../ui/icon";
import { Once } from "../../ui/once";
import { Link, path, roomPath, shownRoom } from "../../ui/router";
import { chime } from "../../ui/sounds";
import { useListing } from "../games/listing";
import { alerts } from "../mine/alerts";
import { sitDown, useOpenGames } from "./open-games";
import { words as wishWords } from "./wish-words";
import { words } from "./words";

/** As long as the server keeps quiet after a call. A friend who plays game after game is told of no more often. */
const QUIET_MS = 600_000;
const BEGUN_MS = 60_000;

/** The notice, until it has been there for so long. */
function useShown<T>(ms: number): [T | null, (notice: T | null) => void] {
  const [notice, show] = useState<T | null>(null);
  useEffect(() => {
    const timer = notice ? setTimeout(() => show(null), ms) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  return [notice, show];
}

export function Calls() {
  const [seeking, showSeeking] = useShown<SeekingNotice>(QUIET_MS);
  const [playing, showPlaying] = useShown<PlayingNotice>(BEGUN_MS);
  useEffect(() => {
    const toldAt = new Map<string, number>();
    return session.listen((frame) => {
      if (frame.t !== "notice") return;
      if (frame.kind === "seeking") {
        showSeeking(frame);
        if (!alerts.busy) chime("invitation");
      } else if (frame.kind === "playing" && Date.now() - (toldAt.get(frame.player.id) ?? 0) > QUIET_MS) {
        toldAt.set(frame.player.id, Date.now());
        showPlaying(frame);
      }
    });
  }, []);
  // The lobby itself lists who waits.
  const inLobby = useStore(path) === "/";
  // A friend's game is not worth covering a board for.
  const atBoard = shownRoom() !== undefined;
  useEffect(() => void (atBoard && showPlaying(null)), [atBoard]);
  if (alerts.busy) return null;
  return (
    <>
      {seeking && !inLobby && <Seeking notice={seeking} close={() => showSeeking(null)} />}
      {playing && !atBoard && (
        <div class="news card">
          <Link to={roomPath(playing.room)}>
            <strong>{wishWords.begun(nameOf(playing.player))}</strong>
            <small>{games.get(playing.game)?.words.title}</small>
          </Link>
          <IconButton icon="cross" label={strings.page.close} onClick={() => showPlaying(null)} />
        </div>
      )}
    </>
  );
}

/** It goes by the lobby's list, so it stands for as long as they wait, also under a new seek. */
function Seeking({ notice, close }: { notice: SeekingNotice; close(): void }) {
  const account = session.me.value?.player.account;
  const openGame = useOpenGames(useListing()).find(
    ({ players, table }) =>
      table.game === notice.table.game &&
      (account || !table.rated) &&
      players.some(({ id }) => id === notice.by.id),
  );
  if (!openGame) return null;
  return (
    <div class="news call card">
      <p>
        <strong>{wishWords.wants(nameOf(notice.by))}</strong>
        <small>{tableWords(openGame.game, openGame.table)}</small>
      </p>
      <Once class="button primary" sudden act={() => sitDown(openGame).then(close)}>
        {words.take}
      </Once>
      <IconButton icon="cross" label={strings.page.close} onClick={close} />
    </div>
  );
}
