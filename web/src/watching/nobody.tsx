// What stands in for live games when there are none.

import { Link } from "../page/route";
import { strings } from "../strings";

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
