// The button that copies an embed's <iframe>, on a server that lets other sites frame it.

import { addressOf, site } from "../browser/site";
import { strings } from "../strings";
import { CopyButton } from "./copy";

/** `path` is that of the page which the embed is made from. */
export function CopyEmbed({ path, width, label }: { path: string; width: number; label?: string }) {
  if (!site.embeddable) return null;
  const frame = document.createElement("iframe");
  frame.src = addressOf(`/embed${path}`);
  frame.title = site.name;
  frame.style.cssText = `width: 100%; max-width: ${width}px; height: 520px; border: 0`;
  return <CopyButton class="link" text={frame.outerHTML} label={label ?? strings.page.copyEmbed} />;
}
