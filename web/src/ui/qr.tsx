// A link as a QR code.

import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { strings } from "../strings";

export function QrCode({ link }: { link: string }) {
  const { size, data } = useMemo(() => encode(link, { ecc: "M", border: 4 }), [link]);
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={strings.share.qr}>
      <path d={modules.join("")} />
    </svg>
  );
}
