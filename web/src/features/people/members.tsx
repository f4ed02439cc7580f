// Every account. A moderator also sees how each came to be, and makes one for somebody else.

import { useState } from "preact/hooks";
import { language } from "../../browser/preferences";
import { useStore } from "../../browser/use-store";
import type { Member } from "../../net/generated/club";
import { session } from "../../net/session";
import { strings } from "../../strings";
import { LoadMore } from "../../ui/load-more";
import { useTitle } from "../../ui/title";
import { MakeAccount } from "../moderation/make-account";
import { called } from "../moderation/names";
import { words as deskWords } from "../moderation/words";
import { useMembers } from "../players/members";
import { PlayerName } from "../players/name";
import { words } from "./words";

const ORDERS = {
  name: (a: Member, b: Member) => a.player.name.localeCompare(b.player.name, language.value),
  newest: (a: Member, b: Member) => (b.since ?? 0) - (a.since ?? 0),
};

export function MembersPage() {
  const me = useStore(session.me);
  useTitle(words.members.title);
  if (!me) return <main class="loading">{strings.page.loading}</main>;
  return <Members key={me.moderator} moderator={me.moderator} />;
}

function Members({ moderator }: { moderator: boolean }) {
  const [version, setVersion] = useState(0);
  const [order, setOrder] = useState<keyof typeof ORDERS>("name");
  const pages = useMembers(version);
  const members = pages.items ?? [];
  return (
    <main class="page narrow">
      <header>
        <h1>
          {words.members.title}{" "}
          {members.length > 0 && !pages.more && <small class="muted">{members.length}</small>}
        </h1>
        {moderator && (
          <div class="tabs">
            {(["name", "newest"] as const).map((each) => (
              <button key={each} type="button" aria-pressed={each === order} onClick={() => setOrder(each)}>
                {words.members.orders[each]}
              </button>
            ))}
          </div>
        )}
      </header>
      {moderator && <MakeAccount made={() => setVersion((last) => last + 1)} />}
      <section aria-label={words.members.title}>
        <ul class="members roster rows card">
          {members.sort(ORDERS[order]).map((each) => (
            <Row key={each.player.id} member={each} />
          ))}
        </ul>
        <LoadMore pages={pages} empty={words.members.none} />
      </section>
    </main>
  );
}

function Row({ member }: { member: Member }) {
  const { player, online, since, code, maker } = member;
  return (
    <li>
      <div class="about">
        <p class="player">
          <PlayerName player={player} linked />
          {member.moderator && <span class="tag">{deskWords.marks.moderator}</span>}
          {member.banned && <span class="tag away">{deskWords.marks.banned}</span>}
          {member.unclaimed && <span class="tag">{words.members.unclaimed}</span>}
        </p>
        <small class={online ? "presence free" : "presence"}>
          {online ? words.online : words.states.offline}
        </small>
        {since != null && (
          <small class="muted">
            {words.members.since(strings.page.date(since))}
            {code && ` · ${words.members.byCode(code)}`}
            {maker && ` · ${words.members.madeBy(called(maker))}`}
          </small>
        )}
      </div>
    </li>
  );
}
