// What stands in for live games when there are none.

import { strings } from "../../strings";
import { Link } from "../../ui/router";

export function NobodyPlays() {
  return (
    <div class="empty">
      <p>{strings.watching.nobody}</p>
      <Link to="/" class="button primary">
        {strings.watching.start}
      </Link>
    </div>
  );
}
