// What I can do about another player: challenge, follow, block. Also the dialog that a click on a name opens.

import { useState } from "preact/hooks";
import { useStore } from "../../browser/use-store";
import type { Player } from "../../net/protocol";
import { session } from "../../net/session";
import { strings } from "../../strings";
import { nameOf } from "../../strings/names";
import { Dialog } from "../../ui/dialog";
import { Problem } from "../../ui/errors";
import { AbsentPart, onDemand } from "../../ui/on-demand";
import { Once } from "../../ui/once";
import { Link, partsOf, path, playerPath } from "../../ui/router";
import { ScoreAgainst } from "../history/head-to-head";
import { contacts } from "../players/contacts";
import { shownPlayer } from "../players/shown-player";
import { openSetup } from "../setup/opener";
import { words } from "./words";

const ReportForm = onDemand(async () => (await import("../moderation/report-form")).ReportForm, AbsentPart);
const ModeratorTools = onDemand(
  async () => (await import("../moderation/player-file")).ModeratorTools,
  AbsentPart,
);

export function PlayerActions({ player }: { player: Player }) {
  const [problem, setProblem] = useState<string | null>(null);
  useStore(contacts.lists);
  const [followed, blocked] = [contacts.follows(player.id), contacts.blocks(player.id)];
  const toggle = (what: "follow" | "unfollow" | "block" | "unblock") => (
    <Once class="button" act={async () => setProblem(await contacts.change(what, player.id))}>
      {strings.player[what]}
    </Once>
  );
  const challenge = () => {
    shownPlayer.set(null);
    openSetup(player);
  };
  return (
    <div class="player-actions">
      <button type="button" class="button primary" disabled={blocked} onClick={challenge}>
        {words.challenge}
      </button>
      {blocked ? (
        <button type="button" class="button" disabled>
          {strings.player.follow}
        </button>
      ) : (
        toggle(followed ? "unfollow" : "follow")
      )}
      {toggle(blocked ? "unblock" : "block")}
      {blocked && <p class="muted">{strings.player.blockedWhy}</p>}
      <Problem message={problem} />
    </div>
  );
}

export function PlayerDialog() {
  const player = useStore(shownPlayer);
  return player && <AboutPlayer key={player.id} player={player} />;
}

function AboutPlayer({ player }: { player: Player }) {
  const moderator = useStore(session.me)?.moderator;
  const [reporting, setReporting] = useState(false);
  const close = () => shownPlayer.set(null);
  const [section, id] = partsOf(path.value);
  const place = id && (section === "room" || section === "tournament") && { [section]: id };
  if (reporting && place) {
    return (
      <Dialog class="player-dialog" title={nameOf(player)} open close={close}>
        <ReportForm player={player} place={place} close={close} />
      </Dialog>
    );
  }
  return (
    <Dialog class="player-dialog" title={nameOf(player)} open close={close}>
      <p class="kind">
        {(player.bot || !player.account) && (
          <span class="muted">{player.bot ? strings.player.isBot : words.isGuest}</span>
        )}
        {player.account && (
          <Link to={playerPath(player.name)} class="link">
            {words.profile}
          </Link>
        )}
      </p>
      <ScoreAgainst player={player} />
      <PlayerActions player={player} />
      {place && (
        <button type="button" class="link report-link" onClick={() => setReporting(true)}>
          {words.report}
        </button>
      )}
      {moderator && <ModeratorTools player={player} />}
    </Dialog>
  );
}
