// A tournament's link to pass round, and its files to take home.

import type { TournamentInfo } from "../net/protocol";
import { Invitation, QrCode } from "../room/invitation";
import { addressOf } from "../site";
import { strings } from "../strings";
import { tournamentPath, tournamentRoute } from "./describe";

const words = strings.tournaments;

export const linkTo = (id: string) => addressOf(tournamentPath(id));

/** An organiser who runs the server has often opened it by an address that no phone can reach. */
export function LocalOnly() {
  const local = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].includes(location.hostname);
  return local ? <small class="local-only">{words.localOnly}</small> : null;
}

export function Share({ tournament }: { tournament: TournamentInfo }) {
  const link = linkTo(tournament.id);
  return (
    <section class="passing-round card" aria-label={words.invite}>
      <QrCode link={link} />
      <Invitation link={link} label={words.link} hint={tournament.open ? words.share : words.shareToWatch} />
      <LocalOnly />
    </section>
  );
}

export function Downloads({ tournament: { id, system } }: { tournament: TournamentInfo }) {
  const rated = system === "swiss" || system === "round_robin";
  return (
    <p class="links">
      {(["export", "csv", ...(rated ? (["trf"] as const) : [])] as const).map((file) => (
        <a key={file} class="link" href={addressOf(`${tournamentRoute(id)}/${file}`)} download>
          {words.files[file]}
        </a>
      ))}
    </p>
  );
}
