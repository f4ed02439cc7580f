// Invitation codes: a form that makes one, who joined by each, and each one's link and QR code.

import { useState } from "preact/hooks";
import { addressOf, site } from "../../browser/site";
import type { DeskView } from "../../net/generated/answers";
import type { InvitationCode } from "../../net/generated/club";
import { ConfirmButton } from "../../ui/confirm-button";
import { Dialog } from "../../ui/dialog";
import { Problem } from "../../ui/errors";
import { LocalOnly, QrCode, ShareLink } from "../../ui/share-link";
import { useModeratorRequest } from "./dashboard";
import { Maker } from "./maker";
import { called } from "./names";
import { Who } from "./sanctions";
import { useSeenRows } from "./seen-rows";
import { words } from "./words";

/** As in protocol/club.py. */
const [MOST_USES, MOST_DAYS, USUAL_DAYS] = [1000, 365, 14];

export function Codes({ view }: { view: DeskView }) {
  const { ask, problem } = useModeratorRequest();
  const [shown, setShown] = useState<InvitationCode>();
  const rows = useSeenRows(view.codes.toReversed(), ({ code }) => code).reverse();
  const spent = view.spent ?? [];
  const earlier = spent.filter(({ code }) => !rows.some(({ id }) => id === code));
  return (
    <section aria-label={words.tabs.codes}>
      {!site.membersOnly && <p class="muted">{words.codes.openToAll}</p>}
      <CodeForm made={setShown} />
      <Problem message={problem} />
      <ul class="moderation-rows rows card">
        {rows.map(({ id, item, gone }) => (
          <li key={id}>
            <p>
              <code>{id}</code>
              <small class="muted">
                {gone
                  ? words.codes.spent
                  : `${words.codes.used(item.used, item.uses)} · ${words.codes.until(words.when(item.expires))} · ${called(item.by)}`}
              </small>
              <Joined code={spent.find(({ code }) => code === id) ?? item} />
            </p>
            <div class={gone ? "pair lapsed" : "pair"}>
              <button type="button" class="button" aria-haspopup="dialog" onClick={() => setShown(item)}>
                {words.codes.share}
              </button>
              <ConfirmButton
                label={words.codes.revoke}
                question={words.codes.reallyRevoke(id)}
                act={() => ask({ t: "revoke_code", code: id })}
              />
            </div>
          </li>
        ))}
      </ul>
      {rows.length === 0 && <p class="empty">{words.codes.none}</p>}
      {earlier.length > 0 && (
        <>
          <h2>{words.codes.earlier}</h2>
          <ul class="moderation-rows rows card">
            {earlier.map((each) => (
              <li key={each.code}>
                <p>
                  <code>{each.code}</code>
                  <Joined code={each} />
                </p>
              </li>
            ))}
          </ul>
        </>
      )}
      {shown && <CodeDialog code={shown} close={() => setShown(undefined)} />}
    </section>
  );
}

function Joined({ code: { joined = [] } }: { code: InvitationCode }) {
  if (joined.length === 0) return null;
  return (
    <small class="joined">
      <span class="muted">{words.codes.joined}</span>
      {joined.map((player) => (
        <Who key={player.id} player={player} />
      ))}
    </small>
  );
}

function CodeForm({ made }: { made(code: InvitationCode): void }) {
  return (
    <Maker
      label={words.codes.make}
      make={async (ask, form) => {
        const entered = new FormData(form);
        const answer = await ask({
          t: "make_code",
          uses: Number(entered.get("uses")),
          days: Number(entered.get("days")),
        });
        if (answer) made(answer.code);
      }}
    >
      <label>
        {words.codes.uses}
        <input name="uses" type="number" required min={1} max={MOST_USES} defaultValue="1" />
      </label>
      <label>
        {words.codes.days}
        <input name="days" type="number" required min={1} max={MOST_DAYS} defaultValue={`${USUAL_DAYS}`} />
      </label>
    </Maker>
  );
}

function CodeDialog({ code: { code, uses, used, expires }, close }: { code: InvitationCode; close(): void }) {
  const link = addressOf(`/join#${code}`);
  return (
    <Dialog class="code-dialog" title={code} open close={close}>
      <div class="handover">
        <QrCode link={link} />
        <ShareLink
          link={link}
          label={words.codes.link}
          hint={words.codes.admits(uses - used, words.when(expires))}
        />
        <LocalOnly />
      </div>
    </Dialog>
  );
}
