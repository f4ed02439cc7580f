// A table's link, to copy or to scan.

import { CopyButton } from "../page/copy";
import { onDemand } from "../page/on-demand";
import { strings } from "../strings";

const words = strings.waiting;

export const QrCode = onDemand(
  async () => (await import("./qr")).QrCode,
  () => <svg class="qr" viewBox="0 0 1 1" aria-hidden="true" />,
);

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
