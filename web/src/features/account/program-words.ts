// The words for my tokens and for becoming a bot, in English.

const when = (time: number) =>
  new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

export const words = {
  purpose:
    "With a token, a bot, an electronic board or a program made for lichess plays as you. It cannot change your password, close your account or moderate.",
  name: "What is the token for?",
  make: "Make a token",
  copyNow: "Copy the token now. It is not shown again.",
  copy: "Copy the token",
  address: (address: string) => `In the program, give ${address} as the server’s address.`,
  tokens: "Your tokens",
  made: (time: number) => `Made ${when(time)}`,
  used: (time: number) => `Last used ${when(time)}`,
  unused: "Not used yet",
  revoke: "Revoke",
  reallyRevoke: (name: string) => `Revoke “${name}”? Its program is disconnected at once.`,
  botPurpose:
    "If an engine is to choose the moves, register an account for it alone, and mark that as a bot’s before its first game.",
  becomeBot: "Mark this account as a bot",
  reallyBot:
    "Everybody will see BOT beside this name, and it will be left out of the leaderboards. This cannot be undone. Go on?",
};
