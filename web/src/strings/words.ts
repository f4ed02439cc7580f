// The words that several parts of the page share, in English.

import { duration } from "./duration";
import { list, plural } from "./grammar";
import { minutes } from "./minutes";

const span = (seconds: number) => (seconds < 60 ? `${seconds}\u00a0s` : `${minutes(seconds)}\u00a0min`);
/** By their numbers, which only the first three show: the others' are not in order of strength. */
const levels = ["Beginner", "Easy", "Medium", "Club", "Strong", "Master"];
const level = (number: number) => levels[number - 1] ?? "";
const reasons = {
  checkmate: "Checkmate",
  stalemate: "Stalemate",
  insufficient_material: "Neither side can mate",
  repetition: "The same position three times",
  move_limit: "Too many moves without progress",
  no_moves: "No move left",
  points: "Won on points",
  resignation: "By resignation",
  timeout: "Time ran out",
  abandonment: "The opponent left",
  forfeit: "The first move was not made",
  agreement: "By agreement",
  aborted: "It does not count",
};
const long = (seconds: number) =>
  duration(seconds, {
    days: (count) => plural(count, "day", "days"),
    hours: (count) => `${count} h`,
    minutes: (count) => `${count} min`,
    seconds: (count) => `${count} s`,
  });

export const strings = {
  page: {
    yes: "Yes",
    no: "No",
    reconnecting: "Connection lost. Reconnecting…",
    notConnected: "There is no connection. Try again in a moment.",
    loading: "Loading…",
    toLobby: "Back to the lobby",
    noPage: "There is no such page",
    noPageWhy: "The link may be incomplete.",
    failed: "This could not be loaded",
    failedWhy: "The connection was lost, or the server has been updated.",
    retry: "Try again",
    more: "Show more",
    allGames: "All",
    copyEmbed: "Copy embed code",
    copied: "Copied",
    notCopied: "Could not copy",
    date: (time: number) => new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" }),
    cancel: "Cancel",
    close: "Close",
    startGame: "Start a game",
    andMore: (count: number) => `and ${count} more`,
    accept: "Accept",
    decline: "Decline",
    moderation: (waiting: number) => (waiting ? `Moderation: ${waiting} waiting` : "Moderation"),
  },
  preferences: {
    otherLanguage: { code: "uk" as "uk" | "en", name: "Українська" },
    light: "Light theme",
    dark: "Dark theme",
    mute: "Turn the sound off",
    unmute: "Turn the sound on",
  },
  account: {
    title: "Account",
    login: "Log in",
    loggedOut: "You have been logged out.",
    banned: "You are banned from this server",
  },
  player: {
    provisional: "A provisional rating",
    guest: (number: string) => `Guest ${number}`,
    found: "Found",
    blockedWhy: "Blocked: you are never paired, neither can invite the other, and you do not see their chat.",
    follow: "Follow",
    unfollow: "Unfollow",
    block: "Block",
    unblock: "Unblock",
    bot: "BOT",
    isBot: "A program plays on this account",
    anonymous: "Anonymous",
    erased: "This player has closed their account",
  },
  game: {
    past: "Past games",
    yourTurn: "Your turn",
    waiting: "Waiting for a player",
    live: "Live games",
    versus: (names: string[]) => names.join(" – "),
    spectators: (count: number) => `${count} watching`,
    toBoard: "Go to the board",
    invited: "invited",
    paused: "Paused",
    archiveAway: "Past games cannot be reached just now. Nothing is lost, and you can play meanwhile.",
  },
  computer: {
    title: "Computer",
    level,
    name: (at: number) => `Computer (${level(at).toLowerCase()})`,
    numbered: (number: string, at: number) => `Computer ${number} (${level(at).toLowerCase()})`,
    up: (at: number) => `A level up: ${level(at)}`,
    down: (at: number) => `A level down: ${level(at)}`,
    more: "All six levels, from beginner to master",
    play: "Play the computer",
  },
  rules: {
    title: "Rules",
    of: (game: string) => `${game}: the rules`,
  },
  clock: {
    untimed: "Untimed",
    base: span,
    increment: (base: number, increment: number) => `${minutes(base)}+${increment}`,
    delay: (seconds: number) => `${seconds}\u00a0s\u00a0delay`,
    of: (name: string) => `${name}’s clock`,
    duration: long,
    perMove: (seconds: number) => `${long(seconds)} per move`,
    left: (seconds: number) => `${long(seconds)} left`,
    days: "Days per move",
  },
  terms: {
    casual: "Casual",
    rated: "Rated",
    ratedNeedsAccount: "Log in to play rated",
    game: "Game",
    seat: "Your side",
    opponent: "Opponent",
    person: "Anybody",
    fromPosition: "From a position",
    private: "Private",
    without: {
      pawn: "without the f-pawn",
      knight: "without a knight",
      rook: "without a rook",
      queen: "without the queen",
      queen_and_rooks: "without queen & rooks",
      one_man: "without one man",
      two_men: "without two men",
      three_men: "without three men",
      four_men: "without four men",
    },
  },
  luck: {
    unsealed: "The secret is not the one that the server committed to at the start.",
    mismatch: (what: string, shown: string, due: string) =>
      `${what}: the page was shown ${shown || "nothing"}, but the secret gives ${due || "nothing"}.`,
  },
  share: {
    copy: "Copy",
    qr: "The link as a QR code",
    localOnly: "This link works only on this computer. Open the site by its network address to share it.",
  },
  result: {
    youWon: "You won",
    won: (names: string[]) => `${list(names)} won`,
    draw: "Draw",
    aborted: "Game aborted",
    reasons,
    drawnBy: {
      points: "Level on points",
      resignation: "Resigned against a side that cannot mate",
      abandonment: "Left against a side that cannot mate",
    },
  },
};
