// The buttons that answer an invitation. Declining asks for a reason first.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Why } from "../../net/protocol";
import { session } from "../../net/session";
import { explain, strings } from "../../strings";
import { Problem } from "../../ui/errors";
import { Once } from "../../ui/once";
import { go, roomPath } from "../../ui/router";
import { mine } from "./mine";
import { reasonWords } from "./news";
import { words } from "./words";

const REASONS: Why[] = ["later", "clock", "game", "rated"];

export function AnswerInvitation({ room, rated }: { room: string; rated: boolean }) {
  const [declining, setDeclining] = useState(false);
  const [problem, setProblem] = useState<string>();
  const back = useRef<HTMLButtonElement>(null);
  // The pressed button is removed, so the keyboard's focus must be moved.
  useLayoutEffect(() => back.current?.focus(), [declining]);

  const accept = async () => {
    const answer = await session.askAcrossConnections({ t: "join", room });
    if (answer.t === "ok") go(roomPath(room));
    else setProblem(explain(answer));
    mine.refresh();
  };
  const refuse = async (why?: Why) => {
    const answer = await session.ask({ t: "refuse", room, why });
    if (answer.t === "error") setProblem(explain(answer));
    await mine.refresh();
  };
  return (
    <div class="answer">
      <Problem message={problem} />
      {declining ? (
        <fieldset aria-label={words.invitation.why}>
          {REASONS.map((why) => (
            <Once key={why} class="button" sudden act={() => refuse(why)}>
              {reasonWords(why, rated)}
            </Once>
          ))}
          <Once class="button" sudden act={() => refuse()}>
            {words.invitation.noReason}
          </Once>
          <button ref={back} type="button" class="link" onClick={() => setDeclining(false)}>
            {words.invitation.back}
          </button>
        </fieldset>
      ) : (
        <div>
          <Once class="button primary" sudden act={accept}>
            {strings.page.accept}
          </Once>
          <button type="button" class="button" onClick={() => setDeclining(true)}>
            {strings.page.decline}
          </button>
        </div>
      )}
    </div>
  );
}
