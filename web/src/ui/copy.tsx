// A button that puts a text on the clipboard, and says whether it could.

import { useEffect, useState } from "preact/hooks";
import { strings } from "../strings";

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // `navigator.clipboard` is missing on plain HTTP, as on a home network, so `execCommand` is the fallback.
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const done = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return done;
  }
}

export function CopyButton({ text, label, class: look }: { text: string; label: string; class: string }) {
  const [outcome, setOutcome] = useState<string | null>(null);
  useEffect(() => setOutcome(null), [text]);
  return (
    <button
      type="button"
      class={look}
      aria-live="polite"
      onClick={async () => setOutcome((await copy(text)) ? strings.page.copied : strings.page.notCopied)}
    >
      {outcome ?? label}
    </button>
  );
}
