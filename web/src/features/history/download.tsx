// The button that saves many games as one file. A link would not do: it can send no token and show no error.

import { useState } from "preact/hooks";
import type { Fetched } from "../../net/http";
import { Problem } from "../../ui/errors";
import { Once } from "../../ui/once";
import { explainHistory } from "./errors";
import { words } from "./words";

/** Safari reads the file only once its question whether to download has been answered. */
const KEPT_MS = 300_000;

function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

export function Download({ label, read }: { label: string; read(): Promise<Fetched<File>> }) {
  const [{ news, problem }, tell] = useState<{ news?: string; problem?: string }>({});
  const download = async () => {
    tell({ news: words.gathering });
    const { body, refusal } = await read();
    if (refusal) return tell({ problem: explainHistory(refusal) });
    save(body);
    tell({ news: words.downloaded(body.name) });
  };
  return (
    <div class="download">
      <Once class="button" act={download}>
        {label}
      </Once>
      <small class="muted" role="status">
        {news}
      </small>
      <Problem message={problem} />
    </div>
  );
}
