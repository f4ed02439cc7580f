// The link by which somebody takes an account over. The password is after the #, so no server is sent it.

import { addressOf } from "../../browser/site";
import { LocalOnly, QrCode, ShareLink } from "../../ui/share-link";
import { words } from "./words";
import "./player.css";

export function Handover({ name, password }: { name: string; password: string }) {
  // A chat app would take a last dash or apostrophe for punctuation, so the link ends in a slash.
  const link = addressOf(`/welcome#${encodeURIComponent(name).replaceAll("'", "%27")}/${password}/`);
  return (
    <div class="handover">
      <QrCode link={link} />
      <ShareLink link={link} label={words.accounts.link} hint={words.accounts.once} />
      <LocalOnly />
      <small class="muted">{words.accounts.later}</small>
    </div>
  );
}
