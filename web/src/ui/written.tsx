// Plain text of a few lines, which its author can change in its place.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Request } from "../net/protocol";
import { strings } from "../strings";
import { Problem } from "./errors";
import { Once } from "./once";
import { useRequest } from "./use-request";

interface Props {
  text: string;
  label: string;
  /** The words of the button that changes it, and the request for that. Without them it can only be read. */
  editing: false | { add: string; change: string; request(text: string): Request };
}

export function Written({ text, label, editing }: Props) {
  const [draft, setDraft] = useState<string | null>(null);
  /** What I have saved is shown until the server's frame has it. */
  const [saved, setSaved] = useState<string | null>(null);
  const { ask, problem, setProblem } = useRequest();
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => setSaved(null), [text]);
  useLayoutEffect(() => field.current?.focus(), [draft === null]);
  const shown = saved ?? text;
  if (editing && draft !== null) {
    const save = async (typed: string) => {
      if (!(await ask(editing.request(typed)))) return;
      setSaved(typed.trim());
      setDraft(null);
    };
    return (
      <section class="written card" aria-label={label}>
        <label>
          {label}
          <textarea
            ref={field}
            rows={4}
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
        </label>
        <Problem message={problem} />
        <div class="ways">
          <Once class="button primary" act={() => save(draft)}>
            {strings.written.save}
          </Once>
          <button type="button" class="button" onClick={() => setDraft(null)}>
            {strings.written.cancel}
          </button>
          {shown && (
            <Once class="link" sudden act={() => save("")}>
              {strings.written.remove}
            </Once>
          )}
        </div>
      </section>
    );
  }
  const edit = () => {
    setProblem(null);
    setDraft(shown);
  };
  if (!shown && !editing) return null;
  return (
    <section class={shown ? "written card" : "written"} aria-label={label}>
      {shown && <p dir="auto">{shown}</p>}
      {editing && (
        <button type="button" class="link" onClick={edit}>
          {shown ? editing.change : editing.add}
        </button>
      )}
    </section>
  );
}
