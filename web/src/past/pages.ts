// The pages about past games and my account, which are fetched together on first use.

export { ProfilePage } from "../players/profile";
export { Settings } from "../players/settings";
export { MyGamesPage } from "./page";
