// The words of dominoes, in English.

import { list, plural } from "../../strings/grammar";

const points = (count: number) => plural(count, "point", "points");

export const words = {
  title: "Dominoes",
  board: "Dominoes table",
  variants: { draw: "Draw", block: "Block", kozel: "Kozel" },
  options: {
    players: { label: "Players" },
    points: { label: "Play to (0 is one hand)" },
    teams: { label: "Two teams" },
    opening: { label: "Tile drawn for the lead", values: { draw: "Goes back", keep: "Is kept" } },
    blank: { label: "A lone 0-0 counts" },
    entry: { label: "A score opens with", values: { 13: "13 or more", 0: "Any points" } },
  },
  seat: (seat: number) => `Seat ${seat + 1}`,
  partner: (seat: number) => `Team ${seat % 2 ? "B" : "A"}${seat < 2 ? 1 : 2}`,
  players: (count: number) => `${count} players`,
  teams: "Teams",
  length: (to: number) => (to ? `To ${to}` : "One hand"),
  blockFor: (count: number) => `Block for ${count}`,
  matchTo: (to: number) => `Match to ${to}`,
  tiles: (count: number) => plural(count, "tile", "tiles"),
  score: (score: number, to: number) => `score\u00a0${score}${to ? `/${to}` : ""}`,
  pips: (count: number) => plural(count, "pip", "pips"),
  line: (tiles: string[]) => (tiles.length ? `The line: ${tiles.join(", ")}` : "No tile is laid yet"),
  hand: "Your tiles",
  stock: (count: number) => `${count} in the stock`,
  draw: "Draw",
  asleep: (count: number) => `${count} out of play`,
  lead: "Lay any tile.",
  mustDraw: "Nothing fits: draw a tile.",
  whichEnd: "Which end?",
  laidOn: (tile: string, pips: number) => `${tile} on the ${pips}`,
  layOn: (pips: number) => `Lay it on the ${pips}`,
  youPassed: "You passed.",
  pass: "pass",
  drawing: "draws a tile",
  passed: (name: string) => `${name} passed.`,
  drew: (name: string, count: number) => `${name} drew ${plural(count, "tile", "tiles")}.`,
  drawn: (count: number) => `+${count}`,
  lastHand: "Last hand",
  wentOut: (name: string, tile: string) => `${name} went out with ${tile}.`,
  blocked: "Nobody can play.",
  scores: (names: string[], won: number) =>
    names.length
      ? `${list(names)} ${names.length > 1 ? "score" : "scores"} ${points(won)}.`
      : "A tie: no points.",
  kozel: {
    sheet: "Score sheet",
    hand: "Hand",
    total: "Total",
    fish: "fish",
    goat: "goat",
    unopened: "not open",
    blank: (count: number) => `0-0 counts ${count}`,
    noEntry: "Any points open",
    penalty: (score: number) => `penalty\u00a0${score}`,
    carried: (count: number) => `${points(count)} carried`,
    blocked: "A fish.",
    tied: "A tie: nobody writes.",
    writes: (names: string[], count: number, goat: boolean) =>
      `${list(names)} ${names.length > 1 ? "write" : "writes"} down ${points(count)}${goat ? ": the goat!" : "."}`,
    tooFew: (names: string[]) => `${list(names)}: too few to open the score.`,
  },
  luck: {
    part: (deal: number, part: string) => `Deal ${deal}, ${part}`,
    oneOf: (tiles: string) => `that seat only ${tiles}`,
    parts: {
      lead: "who leads",
      hand: "your tiles",
      hands: "the tiles left",
      line: "the line",
      counts: "the numbers of tiles",
      laid: "a tile laid",
    },
    checked: (deals: number, laid: number, drawn: number, seated: boolean) =>
      `${plural(deals, "deal", "deals")} compared: ${seated ? "your tiles at every move, " : ""}` +
      `${plural(laid, "tile", "tiles")} laid, ${drawn} drawn, and all that were shown at the end of a hand.`,
  },
};
