// A search for any player, who is muted or banned, and who moderates.

import { useEffect, useState } from "preact/hooks";
import type { DeskView } from "../../net/generated/answers";
import { get } from "../../net/http";
import type { Found, Player } from "../../net/protocol";
import { session } from "../../net/session";
import { explain, strings } from "../../strings";
import { Problem } from "../../ui/errors";
import { VERBATIM } from "../../ui/fields";
import { useListing } from "../games/listing";
import { shownPlayer } from "../players/shown-player";
import { called } from "./names";
import { Marks, Sanctions, Who } from "./sanctions";
import { useSeenRows } from "./seen-rows";
import { words } from "./words";

const TYPING_MS = 250;
const LONGEST_TYPED = 64;

export function Players({ view }: { view: DeskView }) {
  const [typed, setTyped] = useState("");
  const online = useListing()?.people ?? [];
  const marked = useSeenRows(view.marked, ({ player }) => player.id);
  const text = typed.trim().replace(/^@/, "");
  return (
    <>
      <input
        type="search"
        aria-label={words.find}
        placeholder={words.find}
        {...VERBATIM}
        maxLength={LONGEST_TYPED}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {text && <Search text={text} view={view} online={online} />}
      <section aria-label={words.marked}>
        <h2>{words.marked}</h2>
        <ul class="moderation-rows rows card">
          {marked.map(({ id, item, gone }) => {
            const file = gone ? { ...item, muted: false, banned: false } : item;
            return (
              <li key={id}>
                <p class="marked-name">
                  <Who player={file.player} />
                  <Marks file={file} />
                </p>
                <Sanctions file={file} />
              </li>
            );
          })}
        </ul>
        {marked.length === 0 && <p class="empty">{words.nobodyMarked}</p>}
      </section>
      <section aria-label={words.moderators}>
        <h2>{words.moderators}</h2>
        <p>{view.moderators.map(called).join(", ")}</p>
        <small class="muted">{words.promoting}</small>
      </section>
    </>
  );
}

/** The server finds an id, and the accounts. Guests are found by name while they are online, reported or marked. */
function Search({ text, view, online }: { text: string; view: DeskView; online: Player[] }) {
  const [last, setLast] = useState<{ text: string; players: Player[]; problem: string | null }>();
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const [exact, { body }] = await Promise.all([
        session.ask({ t: "inspect", player: text }),
        get<Found>(`/api/players?q=${encodeURIComponent(text)}`),
      ]);
      const players = [...(exact.t === "ok" ? [exact.file.player] : []), ...(body?.players ?? [])];
      const failed = exact.t === "error" && exact.code !== "not_found" && exact.code !== "bad_request";
      if (wanted) setLast({ text, players, problem: failed ? explain(exact) : null });
    }, TYPING_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text]);
  const answered = last?.text === text;
  const files = [...view.marked, ...view.reports.map(({ about }) => about)];
  const matches = (player: Player) =>
    [player.name, called(player)].some((name) => name.toLowerCase().includes(text.toLowerCase()));
  const found = [
    ...[...online, ...files.map(({ player }) => player)].filter(matches),
    ...(last?.players ?? []).filter((player) => answered || matches(player)),
  ].filter(({ id, name }) => name && id !== session.me.value?.player.id);
  return (
    <section aria-label={strings.player.found}>
      <ul class="moderation-rows rows card">
        {[...new Map(found.map((player) => [player.id, player])).values()].map((player) => {
          const file = files.find((each) => each.player.id === player.id);
          return (
            <li key={player.id}>
              <p class="marked-name">
                <bdi>{called(player)}</bdi>
                {!player.account && <span class="tag">{words.marks.guest}</span>}
                {file && <Marks file={file} />}
              </p>
              <button
                type="button"
                class="button"
                aria-haspopup="dialog"
                onClick={() => shownPlayer.set(player)}
              >
                {words.open}
              </button>
            </li>
          );
        })}
      </ul>
      <Problem message={last?.problem} />
      {found.length === 0 && !last?.problem && (
        <p class="empty">{answered ? words.noneFound : strings.page.loading}</p>
      )}
    </section>
  );
}
