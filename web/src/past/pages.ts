// The pages about past games, which are fetched together on first use.

export { ProfilePage } from "../players/profile";
export { MyGamesPage } from "./page";
