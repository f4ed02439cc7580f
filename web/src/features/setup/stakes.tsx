// Whether the tiles seek casual or rated games. A guest gets a link to the account page instead.

import { stakes } from "../../browser/preferences";
import { useStore } from "../../browser/use-store";
import { session } from "../../net/session";
import { strings } from "../../strings";
import { Tick } from "../../ui/fields";
import { Link } from "../../ui/router";

export function useRated(): boolean {
  const account = useStore(session.me)?.player.account;
  return useStore(stakes) === "rated" && Boolean(account);
}

export function Stakes() {
  const player = useStore(session.me)?.player;
  const chosen = useStore(stakes);
  if (!player) return null;
  if (!player.account) {
    return (
      <Link to="/account" class="link">
        {strings.terms.ratedNeedsAccount}
      </Link>
    );
  }
  return (
    <Tick
      label={strings.terms.rated}
      checked={chosen === "rated"}
      change={(rated) => stakes.set(rated ? "rated" : "casual")}
    />
  );
}
