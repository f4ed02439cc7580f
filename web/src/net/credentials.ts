// The token that this browser plays by, and on a server for members the cookie that carries it to the routes.

import { site } from "../browser/site";
import { StoredValue } from "../browser/stored";

export const storedToken = new StoredValue("token", (stored) => stored || null);
/** The id of the member who is logged in. A guest who registers keeps their token, so only this tells other tabs. */
export const member = new StoredValue("member", (stored) => stored || null);

export const memberToken = () => (site.membersOnly && member.value ? storedToken.value : null);

/** A link that the browser follows can have no header. */
function writeCookie(): void {
  const token = memberToken();
  const terms = `Path=${site.root}/api; SameSite=Strict${location.protocol === "https:" ? "; Secure" : ""}`;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP
  document.cookie = `classique_token=${token ?? "; Max-Age=0"}; ${terms}`;
}

if (site.membersOnly) {
  writeCookie();
  storedToken.subscribe(writeCookie);
  member.subscribe(writeCookie);
  // Servers on different ports of one host share their cookies.
  addEventListener("focus", writeCookie);
}
