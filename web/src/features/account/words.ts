// The words for logging in and for my account, in English.

import { plural } from "../../strings/grammar";

export const words = {
  loginAnyway: "Log in anyway",
  register: "Register",
  logout: "Log out",
  clockRuns:
    "You are in a timed game. Your clock goes on while you are logged out, and you may lose. Log out?",
  headings: { login: "Welcome back", register: "Make an account" },
  reasons: {
    login: "Your games and ratings follow you to any device.",
    register: "Play rated games, and keep those you have played as a guest.",
  },
  instead: { login: "New here? Make an account", register: "I have an account already" },
  name: "Name",
  nameHint: "2 to 40 letters, digits, spaces, _, - or apostrophes",
  password: "Password",
  passwordHint:
    "At least 8 characters. There is no e-mail, so only a moderator or the server’s operator can reset it.",
  loggedInAs: (name: string) => `You are logged in as ${name}`,
  profile: "Your profile",
  programs: "Tokens for programs",
  newPassword: {
    title: "Change the password",
    effect:
      "Your other devices will be logged out, and your programs’ tokens revoked. This device stays logged in.",
    current: "Current password",
    fresh: "New password",
    again: "New password again",
    differ: "The two new passwords differ.",
    change: "Change it",
    done: "The password is changed, and your other devices are logged out.",
    unsure: "No answer came. Try again: if your current password is then refused, the new one holds already.",
  },
  closing: {
    title: "Close the account",
    effects: [
      "Your profile, ratings, contacts and chat are deleted. This cannot be undone.",
      "Your games stay, with “Anonymous” for your name. Nobody can take the name for a year, not even you.",
      "While a report by or about you is open, or you are muted, the moderators keep that and your name, for up to 90 days.",
      "Files that others have downloaded stay, and so do the server’s earlier backups.",
    ],
    running: (games: number) =>
      `You have ${plural(games, "game", "games")} in play. You lose any that has got under way.`,
    saveFirst: "Download your games first",
    confirm: "Your password, to confirm",
    close: "Close it for good",
    unsure: "No answer came. If you are still logged in once the connection is back, try again.",
    closed: "Your account is closed",
    thanks: "Thank you for the games.",
  },
};
