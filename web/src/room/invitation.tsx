// A table's link, to copy or to scan.

import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { CopyButton } from "../page/copy";
import { strings } from "../strings";

const words = strings.waiting;

export function QrCode({ link }: { link: string }) {
  const { size, data } = useMemo(() => encode(link, { ecc: "M", border: 4 }), [link]);
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={words.qr}>
      <path d={modules.join("")} />
    </svg>
  );
}

export function Invitation(props: { link: string; hint?: string; label?: string }) {
  const { link, hint = words.share, label = words.link } = props;
  return (
    <>
      <p class="muted">{hint}</p>
      <div class="field-row share">
        <input readOnly aria-label={label} value={link} onFocus={(event) => event.currentTarget.select()} />
        <CopyButton class="button primary" text={link} label={words.copy} />
      </div>
    </>
  );
}
