// A moderator makes an account for somebody, and passes it on by a link or a QR code.

import { useRef, useState } from "preact/hooks";
import type { MadeAccount } from "../../net/generated/answers";
import { explainInvalid } from "../../strings";
import { Dialog } from "../../ui/dialog";
import { Problem } from "../../ui/errors";
import { VERBATIM } from "../../ui/fields";
import { useModeratorRequest } from "./dashboard";
import { Handover } from "./handover";
import { words } from "./words";
import "./page.css";

export function MakeAccount({ made }: { made(): void }) {
  const { ask, problem, setProblem } = useModeratorRequest();
  const [shown, show] = useState<MadeAccount>();
  const busy = useRef(false);
  const make = async (form: HTMLFormElement) => {
    const fault = explainInvalid(form);
    if (fault) return setProblem(fault);
    if (busy.current) return;
    busy.current = true;
    const answer = await ask({ t: "make_account", name: String(new FormData(form).get("name")) });
    busy.current = false;
    if (answer) form.reset();
    show(answer);
    // One whose answer was lost may be in the list too.
    made();
  };
  return (
    <>
      <form
        class="code-form card"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          make(event.currentTarget);
        }}
      >
        <label>
          {words.accounts.name}
          <input name="name" required {...VERBATIM} autocapitalize="words" maxLength={200} />
        </label>
        <button type="submit" class="button primary">
          {words.accounts.make}
        </button>
        <Problem message={problem} />
      </form>
      {shown && (
        <Dialog class="code-dialog" title={shown.player.name} open close={() => show(undefined)}>
          <Handover name={shown.player.name} password={shown.password} />
        </Dialog>
      )}
    </>
  );
}
