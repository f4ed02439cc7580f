// The dialog around the form, and the server's list of games that the form is drawn from.

import { useEffect, useState } from "preact/hooks";
import { games } from "../../boards/registry";
import { get } from "../../net/http";
import type { GameInfo } from "../../net/protocol";
import type { Session } from "../../net/session";
import { Dialog } from "../../page/dialog";
import { Problem } from "../../page/notice";
import { useStore } from "../../store";
import { strings } from "../../strings";
import type { Seeker } from "../seeker";
import { type Offered, SetupForm } from "./form";

/** The server's games that this client has a board for, or none if the server cannot be asked. */
async function fetchOffered(): Promise<Offered[]> {
  const { body } = await get<{ games: GameInfo[] }>("/api/games");
  return (body?.games ?? []).flatMap((entry) => {
    const game = games.get(entry.game);
    return game ? { entry, game } : [];
  });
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
  const [offered, setOffered] = useState<Offered[] | null>(null);
  const online = useStore(session.status) === "online";
  useEffect(() => {
    if (open && !offered?.length) fetchOffered().then(setOffered);
  }, [open, online]);

  const current = offered?.find(({ entry }) => entry.game === chosen) ?? offered?.[0];
  return (
    <Dialog class="setup" title={strings.setup.title} open={open} close={close}>
      {!offered && <p class="loading">{strings.page.loading}</p>}
      {offered && !current && <Problem message={strings.setup.unavailable} />}
      {offered && current && (
        <SetupForm {...current} {...{ offered, session, seeker, online, choose, close }} />
      )}
    </Dialog>
  );
}
