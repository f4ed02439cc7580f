// Dominoes, as the page sees it.

import type { Options } from "../../net/protocol";
import { joinWords } from "../../strings";
import type { Game } from "../base/game";
import { DominoesBoard } from "./board";
import { DominoesPreview } from "./felt";
import { penaltyFact } from "./kozel";
import { checkLuck } from "./luck";
import { rows } from "./record";
import { Sheet } from "./sheet";
import { colourOf, type DominoesView, layOf, pipsAt, seatCount, target, tileOf } from "./tiles";
import { words } from "./words";

const SHORT = { base: 180, increment: 2 };
const LONG = { base: 300, increment: 5 };

const singles = (players: number) => ({ name: words.players(players), options: { players }, clock: SHORT });

const company = (options: Options) => (options.teams ? words.teams : words.players(seatCount(options)));

const spoken = (text: string) => ({ pass: words.pass, draw: words.drawing })[text] ?? text;

export const dominoes: Game<DominoesView> = {
  words: { title: words.title, variants: words.variants, options: words.options },
  presets: [
    singles(2),
    {
      name: words.variants.kozel,
      variant: "kozel",
      options: { players: 4, teams: true, points: 101 },
      clock: LONG,
    },
    { name: words.teams, options: { players: 4, teams: true, points: 100 }, clock: LONG },
    singles(3),
    singles(4),
    { name: words.matchTo(100), options: { points: 100 }, clock: LONG },
    { name: words.blockFor(2), variant: "block", clock: SHORT },
    { name: words.players(2), clock: null },
  ],
  sample: () => ({ line: ["3-6", "6-6"].map(tileOf), counts: [], stock: 0, score: [] }),
  moveExample: () => "6-4:left",
  sides: ({ options }) =>
    Array.from({ length: seatCount(options) }, (_, seat) => ({
      name: options?.teams ? words.partner(seat) : words.seat(seat),
      colour: colourOf(options, seat),
    })),
  sameFromAllSides: true,
  hidesHands: true,
  describe: (options) =>
    joinWords(
      company(options),
      words.length(target(options)),
      (options.blank ?? 25) === 25 ? null : words.kozel.blank(Number(options.blank)),
      options.entry === 0 ? words.kozel.noEntry : null,
    ),
  following: ({ variant, options }, changed): Options =>
    variant === "kozel" && changed === "players" ? { teams: options?.players === 4 } : {},
  seatFacts: (progress, seat) => [
    words.tiles(progress.view.counts[seat] ?? 0),
    progress.variant === "kozel"
      ? penaltyFact(progress, seat)
      : words.score(progress.view.score[seat] ?? 0, target(progress.options)),
  ],
  Sheet,
  spoken,
  choiceWords({ action, text }, { line }) {
    const end = layOf(action)?.end;
    const pips = end && pipsAt(line, end);
    return pips == null ? spoken(text) : words.laidOn(text, pips);
  },
  soundOf: (play) =>
    play.kind !== "move" || play.action === "pass" ? null : play.action === "draw" ? "slide" : "tile",
  lessons: async () => (await import("./lessons")).lessons,
  variantLessons: { kozel: async () => (await import("./lessons")).kozelLessons },
  rows,
  checkLuck,
  Board: DominoesBoard,
  Preview: DominoesPreview,
};
