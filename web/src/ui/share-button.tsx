// Share: a phone's own sheet where there is one, and else the link to copy or to scan.

import { useState } from "preact/hooks";
import { site } from "../browser/site";
import { Dialog } from "./dialog";
import { Once } from "./once";
import { LocalOnly, linkToShare, QrCode, ShareLink } from "./share-link";
import { words } from "./share-words";
import "./share-button.css";

/** False if the sheet could not be shown. A page on plain HTTP has none. */
async function passToPhone(url: string): Promise<boolean> {
  if (!("share" in navigator && matchMedia("(pointer: coarse)").matches)) return false;
  return navigator.share({ url }).then(
    () => true,
    ({ name }) => name === "AbortError",
  );
}

export function ShareButton({ path }: { path: string }) {
  const [open, setOpen] = useState(false);
  const link = linkToShare(path);
  return (
    <>
      <Once class="link" act={async () => setOpen(!(await passToPhone(link)))}>
        {words.share}
      </Once>
      <Dialog class="sharing" title={words.share} open={open} close={() => setOpen(false)}>
        {open && (
          <div class="stack">
            <QrCode link={link} />
            <ShareLink
              link={link}
              label={words.link}
              hint={site.membersOnly ? words.forMembers : words.forAll}
            />
            <LocalOnly />
          </div>
        )}
      </Dialog>
    </>
  );
}
