// A review that is not there yet: how far it is, or why there is none.

import { Problem } from "../page/notice";
import { Once } from "../page/once";
import { explain } from "../strings";
import type { Standing } from "./asking";
import { words } from "./words";

export function Progress({ standing, again }: { standing: Standing; again(): void }) {
  if (standing.status === "failed" || standing.status === "refused") {
    const failure = standing.status === "failed" ? standing : null;
    return (
      <div class="reviewing">
        <Problem
          message={standing.status === "failed" ? words.failures[standing.reason] : explain(standing.refusal)}
        />
        {failure && (
          <details>
            <summary>{words.details}</summary>
            <p lang="en">{failure.message}</p>
          </details>
        )}
        {failure?.reason !== "unreadable" && (
          <Once class="button primary" sudden act={again}>
            {words.askAgain}
          </Once>
        )}
      </div>
    );
  }
  const { ahead = 0, progress = 0 } = standing.status === "waiting" ? standing : {};
  return (
    <div class="reviewing">
      <p>{ahead > 0 ? words.queued(ahead) : words.running}</p>
      <progress aria-label={words.title} value={progress} />
      <small class="muted">{words.mayLeave}</small>
    </div>
  );
}
