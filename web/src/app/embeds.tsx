// Every embed, by its address. Only these pages may stand in a frame, and they have no session.

import { site } from "../browser/site";
import { useStore } from "../browser/use-store";
import { RoomEmbed, TvEmbed } from "../features/embed/board";
import { Remark } from "../features/embed/frame";
import { LeadersEmbed, SeasonEmbed, StandingsEmbed } from "../features/embed/tables";
import { words } from "../features/embed/words";
import { member, memberToken } from "../net/credentials";
import { strings } from "../strings";
import { path } from "../ui/router";
import { FIRST_GAME, match, type Routes } from "./match";
import "../features/embed/embed.css";
import "../ui/theme";

const routes: Routes = {
  "/embed/leaderboard/{variant?}": (game) => <LeadersEmbed game={game || FIRST_GAME} />,
  "/embed/room/{id}": (id) => <RoomEmbed id={id} />,
  "/embed/season/{id}": (id) => <SeasonEmbed id={id} />,
  "/embed/tournament/{id}": (id) => <StandingsEmbed id={id} />,
  "/embed/tv/{game?}": (game) => <TvEmbed game={game || undefined} />,
};

export function Embed() {
  useStore(member);
  if (site.membersOnly && !memberToken())
    return <Remark to={path.value.slice("/embed".length)} text={words.forMembers} />;
  return match(routes, path.value) ?? <Remark to="/" text={strings.page.noPage} />;
}
