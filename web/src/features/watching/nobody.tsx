// What stands in for live games when there are none.

import { strings } from "../../strings";
import { Link } from "../../ui/router";
import { words } from "./words";

export function NobodyPlays() {
  return (
    <div class="empty">
      <p>{words.nobody}</p>
      <Link to="/" class="button primary">
        {strings.page.startGame}
      </Link>
    </div>
  );
}
