// The shield in a moderator's header, with the number of reports that wait.

import { session } from "../net/session";
import { Icon } from "../page/icon";
import { Link, partsOf, path } from "../page/route";
import { useStore } from "../store";
import { strings } from "../strings";
import { desk } from "./desk";

export function DeskLink() {
  const waiting = useStore(desk)?.waiting ?? 0;
  const here = partsOf(useStore(path))[0] === "moderation";
  if (!useStore(session.me)?.moderator) return null;
  return (
    <Link
      to="/moderation"
      class="icon-button desk-link"
      label={strings.people.moderation(waiting)}
      current={here}
    >
      <Icon name="shield" />
      {waiting > 0 && <span class="badge">{waiting}</span>}
    </Link>
  );
}
