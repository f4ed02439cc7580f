// A review that is not there yet: how far it is, or why there is none.

import { explain } from "../../strings";
import { Problem } from "../../ui/errors";
import { Once } from "../../ui/once";
import type { ReviewState } from "./use-review";
import { words } from "./words";

export function Progress({ state, again }: { state: ReviewState; again(): void }) {
  if (state.status === "failed" || state.status === "refused") {
    const failure = state.status === "failed" ? state : null;
    return (
      <div class="reviewing">
        <Problem
          message={state.status === "failed" ? words.failures[state.reason] : explain(state.refusal)}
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
  const { ahead = 0, progress = 0 } = state.status === "waiting" ? state : {};
  return (
    <div class="reviewing">
      <p>{ahead > 0 ? words.queued(ahead) : words.running}</p>
      <progress aria-label={words.title} value={progress} />
      <small class="muted">{words.mayLeave}</small>
    </div>
  );
}
