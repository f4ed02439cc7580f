// The record of who did what, newest first.

import { usePagesOf } from "../../net/fetched";
import type { DeskView } from "../../net/generated/answers";
import type { RecordEntry } from "../../net/generated/club";
import { session } from "../../net/session";
import { LoadMore } from "../../ui/load-more";
import { called } from "./names";
import { Who } from "./sanctions";
import { words } from "./words";

export function AuditLog({ view }: { view: DeskView & { asked: number } }) {
  const page = async (cursor = "0") => {
    const answer = await session.ask({ t: "desk_record", offset: Number(cursor) });
    if (answer.t === "error") return { refusal: answer };
    const { entries, more } = answer;
    return { body: { entries, cursor: more ? `${Number(cursor) + entries.length}` : null } };
  };
  const pages = usePagesOf<"entries", RecordEntry>(page, "entries", { version: view.asked });
  // An entry that is made between two pages pushes the end of one into the next.
  const entries = new Map(pages.items?.map((entry) => [JSON.stringify(entry), entry]));
  return (
    <section aria-label={words.tabs.record}>
      <ul class="moderation-rows rows card">
        {[...entries].map(([key, { at, by, what, player, code, undo }]) => (
          <li key={key}>
            <p>
              {(undo && words.undone[what]) || words.done[what]}:{" "}
              {player ? <Who player={player} /> : <code>{code}</code>}
              <small class="muted">
                <bdi>{called(by)}</bdi> · {words.when(at)}
              </small>
            </p>
          </li>
        ))}
      </ul>
      <LoadMore pages={pages} empty={words.noRecord} />
    </section>
  );
}
