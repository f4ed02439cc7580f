// The words of the lobby, in English.

import { plural } from "../../strings/grammar";

export const words = {
  toTv: "Watch the best on TV",
  play: "Find an opponent",
  online: (count: number) => `${plural(count, "player", "players")} online`,
  seeking: "Looking…",
  friend: "Play a friend",
  custom: "Custom",
  freeSeats: (count: number) => plural(count, "free seat", "free seats"),
  mine: "Your games",
  openings: "Waiting to play",
  noOpenings: "Nobody is waiting. Pick as many clocks as you like, and everyone here will see it.",
  waitingCount: (count: number) => `${count} waiting`,
  take: "Play",
  join: "Join",
  noneLive: "Nobody is playing just now. Pick a clock, send a friend a link, or play the computer.",
  allPeople: (count: number) => `All ${count}`,
  tableWaits: "Your table stays open while you are away. Click again to close it.",
};
