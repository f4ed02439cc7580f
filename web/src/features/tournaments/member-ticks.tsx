// The members, each with a tick for having come. Two ticks in a row make a pair.

import { useEffect, useState } from "preact/hooks";
import { language } from "../../browser/preferences";
import { useFetched } from "../../net/fetched";
import type { Player, TournamentFrame, TournamentInfo } from "../../net/protocol";
import { session } from "../../net/session";
import { Problem } from "../../ui/errors";
import { Tick, VERBATIM } from "../../ui/fields";
import { LoadMore } from "../../ui/load-more";
import { useRequest } from "../../ui/use-request";
import { useMembers } from "../players/members";
import { namesOf, tournamentRoute } from "./describe";
import { words } from "./wooden-words";

const plain = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]|ʼ/gu, "");

export function MemberTicks({ tournament, moderator }: { tournament: TournamentFrame; moderator: boolean }) {
  const { id, seq, whole, pairs } = tournament;
  const { ask, problem } = useRequest();
  const pages = useMembers();
  const { standings } =
    useFetched<TournamentInfo>(whole ? null : tournamentRoute(id), { version: seq })?.body ?? tournament;
  const [search, setSearch] = useState("");
  const [single, setSingle] = useState<Player | null>(null);
  // Frames come at most once a second, so a tick stands in until one agrees with it.
  const [ticked, setTicked] = useState<Record<string, boolean>>({});
  const rowOf = (player: string) =>
    standings.find((row) => [row.player.id, row.partner?.id].includes(player));
  const isHere = (player: string) => rowOf(player)?.attendance === "present";
  const keep = (wanted: (player: string, on: boolean) => boolean) =>
    setTicked((all) => Object.fromEntries(Object.entries(all).filter((each) => wanted(...each))));
  useEffect(() => keep((player, on) => on !== isHere(player)), [standings]);

  const tick = async (player: Player, on: boolean) => {
    const isNewPair = pairs && !rowOf(player.id) && !ticked[player.id];
    if (isNewPair && (!single || !on)) return setSingle(on ? player : null);
    const partner = isNewPair ? single?.id : undefined;
    if (isNewPair) setSingle(null);
    setTicked((all) => ({ ...all, [player.id]: on, ...(partner && { [partner]: on }) }));
    const who = { tournament: id, player: partner ?? player.id };
    const done = await ask(
      on ? { t: "enter", ...who, partner: partner && player.id } : { t: "withdraw", ...who },
    );
    if (!done) keep((each) => each !== player.id && each !== partner);
  };
  const me = session.me.value?.player.id;
  const players = (pages.items ?? [])
    .filter(
      ({ player, banned }) => !banned && !player.bot && (moderator || player.id === me || rowOf(player.id)),
    )
    .map(({ player }) => player)
    .filter(({ name }) => search.split(" ").every((word) => plain(name).includes(plain(word))))
    .sort((a, b) => a.name.localeCompare(b.name, language.value));
  return (
    <>
      <input
        type="search"
        aria-label={words.search}
        placeholder={words.search}
        {...VERBATIM}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <div class="listed">
        <ul class="rows">
          {players.map((player) => {
            const row = rowOf(player.id);
            const partner = row?.partner && (row.partner.id === player.id ? row.player : row.partner);
            return (
              <li key={player.id}>
                <Tick
                  label={namesOf([player, partner])}
                  checked={single?.id === player.id || (ticked[player.id] ?? isHere(player.id))}
                  change={(on) => tick(player, on)}
                />
              </li>
            );
          })}
        </ul>
        <LoadMore pages={{ ...pages, items: pages.items && players }} empty={words.noMember} />
        {!moderator && <p class="muted">{words.onlyModerator}</p>}
      </div>
      {single && <p role="status">{words.partnerOf(single.name)}</p>}
      <Problem message={problem} />
    </>
  );
}
