// Every page, by its address. The server answers these addresses, which the build lists for it.

import { AccountPage } from "../features/account/page";
import { LobbyPage } from "../features/lobby/page";
import { RoomPage } from "../features/room/page";
import { RulesPage } from "../features/rules/page";
import { onDemand } from "../ui/on-demand";
import { FIRST_GAME, type Routes } from "./match";

const Analysis = onDemand(async () => (await import("../features/analysis/page")).AnalysisPage);
const Joined = onDemand(async () => (await import("../features/door/page")).Joined);
const Welcome = onDemand(async () => (await import("../features/door/welcome")).Welcome);
const Members = onDemand(async () => (await import("../features/people/members")).MembersPage);
const Import = onDemand(async () => (await import("../features/imports/page")).ImportPage);
const Leaderboard = onDemand(async () => (await import("../features/leaderboard/page")).LeaderboardPage);
const Live = onDemand(async () => (await import("../features/watching/pages")).LivePage);
const Tv = onDemand(async () => (await import("../features/watching/pages")).TvPage);
const Moderation = onDemand(async () => (await import("../features/moderation/page")).ModerationPage);
const MyGames = onDemand(async () => (await import("../features/history/page")).MyGamesPage);
const People = onDemand(async () => (await import("../features/people/page")).PeoplePage);
const Profile = onDemand(async () => (await import("../features/profile/page")).ProfilePage);
const OnePuzzle = onDemand(async () => (await import("../features/puzzles/pages")).OnePuzzle);
const Puzzles = onDemand(async () => (await import("../features/puzzles/pages")).PuzzlesPage);
const RoomPuzzles = onDemand(async () => (await import("../features/puzzles/pages")).RoomPuzzles);
const ReviewTable = onDemand(async () => (await import("../features/review/table")).ReviewTable);
const Calendar = onDemand(async () => (await import("../features/tournaments/pages")).CalendarPage);
const OneTournament = onDemand(async () => (await import("../features/tournaments/pages")).OneTournament);
const NewSeason = onDemand(async () => (await import("../features/tournaments/season/page")).NewSeasonPage);
const Season = onDemand(async () => (await import("../features/tournaments/season/page")).SeasonPage);
const Organise = onDemand(async () => (await import("../features/tournaments/organise/page")).OrganisePage);
const Projector = onDemand(
  async () => (await import("../features/tournaments/projector/page")).ProjectorPage,
);

export const routes: Routes = {
  "/": () => <LobbyPage />,
  "/account": () => <AccountPage />,
  "/analysis/{game?}": (game) => <Analysis name={game || FIRST_GAME} />,
  "/games": () => <MyGames />,
  "/import": () => <Import />,
  "/join": () => <Joined />,
  "/leaderboard/{variant?}": (game) => <Leaderboard game={game || FIRST_GAME} />,
  "/live/{game?}": (game) => <Live game={game || undefined} />,
  "/members": () => <Members />,
  "/moderation": () => <Moderation tab="reports" />,
  "/moderation/codes": () => <Moderation tab="codes" />,
  "/moderation/players": () => <Moderation tab="players" />,
  "/moderation/record": () => <Moderation tab="record" />,
  "/people": () => <People />,
  "/player/{name}": (name) => <Profile key={name} name={name} />,
  "/puzzle/{id}": (id) => <OnePuzzle key={id} id={id} />,
  "/puzzles/{game?}": (game) => <Puzzles key={game} name={game} />,
  "/room/{id}": (id) => <RoomPage key={id} id={id} />,
  "/room/{id}/puzzles": (id) => <RoomPuzzles key={id} room={id} />,
  "/room/{id}/review": (id) => <RoomPage key={id} id={id} Finished={ReviewTable} />,
  "/rules/{variant?}": (game) => <RulesPage name={game || FIRST_GAME} />,
  "/season/{id}": (id) => <Season key={id} id={id} />,
  "/seasons/new": () => <NewSeason />,
  "/tournament/{id}": (id) => <OneTournament key={id} id={id} />,
  "/tournament/{id}/projector": (id) => <Projector key={id} id={id} />,
  "/tournaments": () => <Calendar />,
  "/tournaments/new": () => <Organise />,
  "/tv/{game?}": (game) => <Tv key={game} game={game || undefined} />,
  "/welcome": () => <Welcome />,
};
