// Takes games from elsewhere, pasted, chosen or dropped, and lists those that I have imported.

import { useEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../../browser/use-store";
import type { ImportedGames } from "../../net/generated/imports";
import { type Fetched, get } from "../../net/http";
import { session } from "../../net/session";
import { explain, strings } from "../../strings";
import { Problem } from "../../ui/errors";
import { VERBATIM } from "../../ui/fields";
import { Once } from "../../ui/once";
import { go, roomPath } from "../../ui/router";
import { useTitle } from "../../ui/title";
import { queryOf } from "../history/filters";
import { Outcome } from "./outcome";
import { Shelf } from "./shelf";
import { words } from "./words";
import "./imports.css";

async function upload(files: Blob[], variant?: string): Promise<Fetched<ImportedGames>> {
  const all: ImportedGames = { rooms: [], skipped: [] };
  const headers = { Authorization: `Bearer ${session.activeToken}` };
  for (const body of files) {
    const answer = await get<ImportedGames>(`/api/import${queryOf({ variant })}`, {
      method: "POST",
      body,
      headers,
    });
    if (answer.refusal) return answer;
    const before = all.rooms.length + all.skipped.length;
    all.rooms.push(...answer.body.rooms);
    all.skipped.push(...answer.body.skipped.map((each) => ({ ...each, game: before + each.game })));
  }
  return { body: all };
}

/** Anywhere on the page, as the browser would leave it for a file that is dropped beside the field. */
function useDrops(take: (files: Blob[]) => void) {
  useEffect(() => {
    const over = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") take([...event.dataTransfer.files]);
    };
    addEventListener("dragover", over);
    addEventListener("drop", over);
    return () => {
      removeEventListener("dragover", over);
      removeEventListener("drop", over);
    };
  });
}

export function ImportPage() {
  const me = useStore(session.me)?.player;
  const [text, setText] = useState("");
  const [last, setLast] = useState<{ files: Blob[]; answer?: Fetched<ImportedGames> }>();
  const [version, setVersion] = useState(0);
  const [chooser, form] = [useRef<HTMLInputElement>(null), useRef<HTMLElement>(null)];
  const reading = Boolean(last && !last.answer);
  const refusal = last?.answer?.refusal;
  const send = async (files: Blob[], variant?: string) => {
    if (reading || !me || files.length === 0) return;
    setLast({ files });
    const answer = await upload(files, variant);
    const [only, other] = answer.body?.skipped.length === 0 ? answer.body.rooms : [];
    // Whoever has wandered off meanwhile stays where they are.
    if (only && !other && form.current) return go(roomPath(only));
    setLast({ files, answer });
    setVersion((was) => was + 1);
  };
  useTitle(words.title);
  useDrops(send);
  if (!me) return <main class="loading">{strings.page.loading}</main>;
  return (
    <main class="page narrow">
      <header>
        <h1>{words.title}</h1>
      </header>
      <section ref={form} class="importing card" aria-busy={reading}>
        <p class="muted">{words.about}</p>
        <textarea
          aria-label={words.text}
          placeholder="1. e4 e5 2. Nf3 …"
          rows={5}
          {...VERBATIM}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <div class="ways">
          <Once class="button primary" act={() => send([new Blob([text])])}>
            {words.send}
          </Once>
          <button type="button" class="button" disabled={reading} onClick={() => chooser.current?.click()}>
            {words.choose}
          </button>
          <input
            ref={chooser}
            type="file"
            hidden
            multiple
            onChange={({ currentTarget }) => {
              send([...(currentTarget.files ?? [])]);
              currentTarget.value = "";
            }}
          />
        </div>
        <p role="status">
          {reading ? words.reading : last?.answer?.body && words.imported(last.answer.body.rooms.length)}
        </p>
        <Problem
          message={refusal && (refusal.key === "proxy.too_large" ? words.tooLarge : explain(refusal))}
        />
        {last?.answer?.body && (
          <Outcome skipped={last.answer.body.skipped} again={(variant) => send(last.files, variant)} />
        )}
      </section>
      <Shelf key={me.id} me={me} version={version} />
    </main>
  );
}
