// The TV: the best live game, and then the next.

import { useEffect, useState } from "preact/hooks";
import { GameTabs } from "../../boards/game-tabs";
import type { Summary } from "../../net/protocol";
import { serverTime } from "../../net/server-time";
import { strings } from "../../strings";
import { CopyEmbed } from "../../ui/copy-embed";
import { useTitle } from "../../ui/title";
import { useFeed } from "../games/feed";
import { useListing } from "../games/listing";
import { RoomView } from "../room/page";
import { isAbandoned, nextOnTv } from "./next-game";
import { NobodyPlays } from "./nobody";
import { words } from "./words";

const CHECK_MS = 500;

export function TvPage({ game }: { game: string | undefined }) {
  const live = useListing(game)?.games;
  const [id, turnTo] = useState<string>();
  useEffect(() => {
    if (!id) turnTo(nextOnTv(null, live ?? [], serverTime.now()));
  }, [live, id]);
  if (id) return <Broadcast key={id} {...{ id, game, turnTo }} live={live ?? []} />;
  return <OffAir game={game} loading={live?.length !== 0} />;
}

const CopyTv = ({ game }: { game: string | undefined }) => (
  <CopyEmbed path={game ? `/tv/${game}` : "/tv"} width={400} label={words.copyEmbed} />
);

function OffAir({ game, loading }: { game: string | undefined; loading: boolean }) {
  useTitle(words.tv);
  return (
    <main class="page">
      <header>
        <h1>{words.tv}</h1>
        <GameTabs section="tv" game={game} all />
      </header>
      {loading ? <p class="loading">{strings.page.loading}</p> : <NobodyPlays />}
      <CopyTv game={game} />
    </main>
  );
}

interface Props {
  id: string;
  game: string | undefined;
  live: Summary[];
  turnTo(id: string | undefined): void;
}

function Broadcast({ id, game, live, turnTo }: Props) {
  const feed = useFeed(id);
  useEffect(() => {
    const check = () => {
      const { room, missing } = feed.state.value;
      const next = (room || missing) && nextOnTv(missing ? null : room, live, serverTime.now());
      if (next) turnTo(next);
      else if (missing || (room && isAbandoned(room, live, serverTime.now()))) turnTo(undefined);
    };
    check();
    const timer = setInterval(check, CHECK_MS);
    return () => clearInterval(timer);
  }, [live]);
  return (
    <RoomView feed={feed}>
      <section class="channels card">
        <h2>{words.tv}</h2>
        <GameTabs section="tv" game={game} all />
        <CopyTv game={game} />
      </section>
    </RoomView>
  );
}
