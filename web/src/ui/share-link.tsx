// A link to pass on, to copy or to scan.

import { language } from "../browser/preferences";
import { addressOf, site } from "../browser/site";
import { strings } from "../strings";
import { CopyButton } from "./copy";
import { onDemand } from "./on-demand";

export const QrCode = onDemand(
  async () => (await import("./qr")).QrCode,
  () => <svg class="qr" viewBox="0 0 1 1" aria-hidden="true" />,
);

/** Its preview is in the language of whoever shares it. The page that it opens follows its reader. */
export const linkToShare = (path: string) =>
  addressOf(language.value === site.language ? path : `${path}?language=${language.value}`);

export function ShareLink({ link, hint, label }: { link: string; hint: string; label: string }) {
  return (
    <>
      <p class="muted">{hint}</p>
      <div class="field-row share">
        <input readOnly aria-label={label} value={link} onFocus={(event) => event.currentTarget.select()} />
        <CopyButton class="button primary" text={link} label={strings.share.copy} />
      </div>
    </>
  );
}

/** Whoever runs the server has often opened it by an address that no phone can reach. */
export function LocalOnly() {
  const local = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].includes(location.hostname);
  return local ? <small class="local-only">{strings.share.localOnly}</small> : null;
}
