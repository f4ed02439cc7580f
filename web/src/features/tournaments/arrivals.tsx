// The dialog in which the organiser says who has come to the wooden boards.

import { useState } from "preact/hooks";
import { useStore } from "../../browser/use-store";
import type { TournamentFrame } from "../../net/protocol";
import { session } from "../../net/session";
import { Dialog } from "../../ui/dialog";
import { MemberTicks } from "./member-ticks";
import { PastedNames } from "./pasted-names";
import { words } from "./wooden-words";
import { words as tournamentWords } from "./words";

export function Arrivals({ tournament }: { tournament: TournamentFrame }) {
  const moderator = Boolean(useStore(session.me)?.moderator);
  const [open, setOpen] = useState(false);
  const [tab, setTab] = useState<keyof typeof words.tabs>(moderator ? "members" : "names");
  // It outlasts the dialog, so that a stray tap loses no typing.
  const [text, setText] = useState("");
  const close = () => setOpen(false);
  return (
    <>
      <button
        type="button"
        class={tournament.entrants < 2 ? "button primary" : "button"}
        onClick={() => setOpen(true)}
      >
        {words.arrivals}
      </button>
      {open && (
        <Dialog class="arrivals" title={words.arrivals} open close={close}>
          <div class="tabs">
            {(["members", "names"] as const).map((each) => (
              <button key={each} type="button" aria-pressed={each === tab} onClick={() => setTab(each)}>
                {words.tabs[each]}
              </button>
            ))}
          </div>
          {tab === "members" ? (
            <MemberTicks {...{ tournament, moderator }} />
          ) : (
            <PastedNames {...{ tournament, text, setText }} />
          )}
          <footer>
            <span aria-live="polite">{tournamentWords.entrants(tournament.entrants)}</span>
            <button type="button" class="button" onClick={close}>
              {words.done}
            </button>
          </footer>
        </Dialog>
      )}
    </>
  );
}
