// A moderator makes an account for somebody, and passes it on by a link or a QR code.

import { useState } from "preact/hooks";
import type { MadeAccount } from "../../net/generated/answers";
import { Dialog } from "../../ui/dialog";
import { VERBATIM } from "../../ui/fields";
import { Handover } from "./handover";
import { Maker } from "./maker";
import { words } from "./words";
import "./page.css";

export function MakeAccount({ made }: { made(): void }) {
  const [shown, show] = useState<MadeAccount>();
  return (
    <>
      <Maker
        label={words.accounts.make}
        make={async (ask, form) => {
          const answer = await ask({ t: "make_account", name: String(new FormData(form).get("name")) });
          if (answer) form.reset();
          show(answer);
          // One whose answer was lost may be in the list too.
          made();
        }}
      >
        <label>
          {words.accounts.name}
          <input name="name" required {...VERBATIM} autocapitalize="words" maxLength={200} />
        </label>
      </Maker>
      {shown && (
        <Dialog class="code-dialog" title={shown.player.name} open close={() => show(undefined)}>
          <Handover name={shown.player.name} password={shown.password} />
        </Dialog>
      )}
    </>
  );
}
