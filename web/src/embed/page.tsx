// Which embed an address under /embed leads to. An embed has no session.

import { games } from "../boards/registry";
import { member, memberToken } from "../net/credentials";
import { partsOf, path } from "../page/route";
import "../page/theme";
import { site } from "../site";
import { useStore } from "../store";
import { strings } from "../strings";
import { RoomEmbed, TvEmbed } from "./board";
import { Remark, words } from "./frame";
import { LeadersEmbed, StandingsEmbed } from "./tables";
import "./embed.css";

export function Embed() {
  useStore(member);
  const [, section, subject] = partsOf(path.value);
  if (site.membersOnly && !memberToken())
    return <Remark to={path.value.slice("/embed".length)} text={words.forMembers} />;
  if (section === "room" && subject) return <RoomEmbed id={subject} />;
  if (section === "tournament" && subject) return <StandingsEmbed id={subject} />;
  if (!subject || games.has(subject)) {
    const [first = ""] = games.keys();
    if (section === "tv") return <TvEmbed game={subject} />;
    if (section === "leaderboard") return <LeadersEmbed game={subject ?? first} />;
  }
  return <Remark to="/" text={strings.page.noPage} />;
}
