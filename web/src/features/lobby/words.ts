// The words of the lobby, in English.

import { plural } from "../../strings/grammar";

export const words = {
  announcement: { label: "Announcement", add: "Pin an announcement", change: "Change the announcement" },
  title: "Lobby",
  toTv: "Watch the best on TV",
  play: "Find an opponent",
  online: (count: number) => plural(count, "player", "players"),
  seeking: "Looking…",
  friend: "Play a friend",
  other: "Other",
  custom: "Custom",
  freeSeats: (count: number) => plural(count, "free seat", "free seats"),
  mine: "Your games",
  openings: "Waiting to play",
  noOpenings: "Nobody is waiting. Pick a clock, and everyone here will see it.",
  waitingCount: (count: number) => `${count} waiting`,
  meanwhile: "Or play at once",
  untilSomebodyComes: "Until somebody comes",
  take: "Play",
  join: "Join",
  all: (count: number) => `All ${count}`,
  tableWaits: "A slow table stays open while you are away.",
};
