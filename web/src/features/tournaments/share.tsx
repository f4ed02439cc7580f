// A tournament's link to pass round, and its files to take home.

import { language } from "../../browser/preferences";
import { addressOf } from "../../browser/site";
import type { TournamentInfo } from "../../net/protocol";
import { LocalOnly, linkToShare, QrCode, ShareLink } from "../../ui/share-link";
import { tournamentPath, tournamentRoute } from "./describe";
import { words } from "./words";

export const linkTo = (id: string) => addressOf(tournamentPath(id));

export function Share({ tournament }: { tournament: TournamentInfo }) {
  const link = linkToShare(tournamentPath(tournament.id));
  return (
    <section class="passing-round card" aria-label={words.invite}>
      <QrCode link={link} />
      <ShareLink link={link} label={words.link} hint={tournament.open ? words.share : words.shareToWatch} />
      <LocalOnly />
    </section>
  );
}

/** A spreadsheet reads a CSV by the computer's locale, which the page's language may not be. */
export const csvQuery = () =>
  `?language=${language.value}&decimal_comma=${Number((0.5).toLocaleString().includes(","))}`;

export function Downloads({ tournament: { id, system, game, wooden } }: { tournament: TournamentInfo }) {
  const rated = game === "chess" && (system === "swiss" || system === "round_robin");
  const files = (["export", "csv", "trf"] as const).filter(
    (file) => ({ export: !wooden, csv: true, trf: rated })[file],
  );
  return (
    <p class="links">
      {files.map((file) => (
        <a
          key={file}
          class="link"
          href={addressOf(`${tournamentRoute(id)}/${file}${file === "csv" ? csvQuery() : ""}`)}
          download
        >
          {words.files[file]}
        </a>
      ))}
    </p>
  );
}
