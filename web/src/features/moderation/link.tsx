// The shield in a moderator's header, with the number of reports that wait.

import { useStore } from "../../browser/use-store";
import { session } from "../../net/session";
import { strings } from "../../strings";
import { Icon } from "../../ui/icon";
import { Link, partsOf, path } from "../../ui/router";
import { dashboard } from "./dashboard";

export function ModerationLink() {
  const waiting = useStore(dashboard)?.waiting ?? 0;
  const here = partsOf(useStore(path))[0] === "moderation";
  if (!useStore(session.me)?.moderator) return null;
  return (
    <Link
      to="/moderation"
      class="icon-button moderation-link"
      label={strings.page.moderation(waiting)}
      current={here}
    >
      <Icon name="shield" />
      {waiting > 0 && <span class="badge">{waiting}</span>}
    </Link>
  );
}
