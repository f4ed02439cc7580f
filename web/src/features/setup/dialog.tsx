// The dialog around the form, which is drawn from the server's list of games.

import { useEffect, useRef } from "preact/hooks";
import { games } from "../../boards/registry";
import { useStore } from "../../browser/use-store";
import { strings } from "../../strings";
import { Dialog } from "../../ui/dialog";
import { Problem } from "../../ui/errors";
import { AbsentPart, onDemand } from "../../ui/on-demand";
import { catalogue } from "../games/catalogue";
import type { Offered } from "./form";
import { chosenGame, setup } from "./opener";
import { words } from "./words";

const SetupForm = onDemand(async () => (await import("./form")).SetupForm, AbsentPart);

export function SetupDialog() {
  const opening = useStore(setup);
  const chosen = useStore(chosenGame);
  useEffect(() => void (opening && catalogue.load()), [opening]);
  // The form stays while it is closed, and so keeps what was entered.
  const last = useRef(opening);
  last.current = opening ?? last.current;

  const offered = useStore(catalogue)?.flatMap((entry): Offered[] => {
    const game = games.get(entry.game);
    return game ? [{ entry, game }] : [];
  });
  const current = offered?.find(({ entry }) => entry.game === chosen) ?? offered?.[0];
  const close = () => setup.set(null);
  if (!last.current) return null;
  return (
    <Dialog class="setup" title={words.title} open={opening != null} close={close}>
      {!offered && <p class="loading">{strings.page.loading}</p>}
      {offered && !current && <Problem message={words.unavailable} />}
      {offered && current && <SetupForm {...current} {...{ offered, close }} opening={last.current} />}
    </Dialog>
  );
}
