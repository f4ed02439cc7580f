// The list of all accounts, by pages.

import { type Pages, usePagesOf } from "../../net/fetched";
import type { Member } from "../../net/generated/club";
import { session } from "../../net/session";

/** A thousand members. */
const FIRST_PAGES = 5;

async function page(cursor: string | undefined) {
  const answer = await session.askAcrossConnections({ t: "members", offset: Number(cursor ?? 0) });
  if (answer.t === "error") return { refusal: answer };
  return { body: { members: answer.members, cursor: answer.next == null ? null : `${answer.next}` } };
}

/** A new `version` reads it again. */
export function useMembers(version = 0): Pages<Member> {
  const pages = usePagesOf<"members", Member>(page, "members", { atFirst: FIRST_PAGES, version });
  // An account that is made between two pages moves another from the first to the second.
  const items = pages.items && [...new Map(pages.items.map((each) => [each.player.id, each])).values()];
  return { ...pages, items };
}
