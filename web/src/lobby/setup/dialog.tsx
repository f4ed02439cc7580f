// The dialog around the form, and the server's list of games that the form is drawn from.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { games } from "../../boards/registry";
import type { Catalogued } from "../../net/protocol";
import type { Session } from "../../net/session";
import { Problem } from "../../page/notice";
import { useStore } from "../../store";
import { strings } from "../../strings";
import type { Seeker } from "../seeker";
import { type Offered, SetupForm } from "./form";
import { waysToStart } from "./ways";

/** The server's games that this client has a board for, or none if the server cannot be asked. */
async function fetchOffered(): Promise<Offered[]> {
  try {
    const catalogue: { games: Catalogued[] } = await (await fetch("/api/games")).json();
    return catalogue.games.flatMap((entry) => {
      const game = games.get(entry.game);
      return game ? { entry, game } : [];
    });
  } catch {
    return [];
  }
}

interface Props {
  session: Session;
  seeker: Seeker;
  chosen: string;
  open: boolean;
  choose(game: string): void;
  close(): void;
}

export function SetupDialog({ session, seeker, chosen, open, choose, close }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [offered, setOffered] = useState<Offered[] | null>(null);
  const online = useStore(session.link) === "online";
  useLayoutEffect(() => (open ? dialog.current?.showModal() : dialog.current?.close()), [open]);
  useEffect(() => {
    if (open && !offered?.length) fetchOffered().then(setOffered);
  }, [open, online]);

  const current = offered?.find(({ entry }) => entry.game === chosen) ?? offered?.[0];
  return (
    <dialog ref={dialog} class="setup card" aria-label={strings.setup.title} onClose={close}>
      <header>
        <h2>{strings.setup.title}</h2>
        <button type="button" class="button" onClick={close}>
          {strings.page.close}
        </button>
      </header>
      {!offered && <p class="loading">{strings.page.loading}</p>}
      {offered && !current && <Problem message={strings.setup.unavailable} />}
      {offered && current && (
        <SetupForm {...current} {...{ offered, online, choose, close }} ways={waysToStart(session, seeker)} />
      )}
    </dialog>
  );
}
