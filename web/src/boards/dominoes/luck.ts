// Deals every hand again from the room's random numbers, and follows each tile that the page was shown.

import type { Options } from "../../net/protocol";
import type { Progress } from "../base/game";
import type { Luck } from "../base/luck";
import { compare } from "../base/mismatch";
import { type DominoesView, layOf, nameOf, seatCount, tileOf } from "./tiles";
import { words } from "./words";

const PIPS = [0, 1, 2, 3, 4, 5, 6];
const SET = PIPS.flatMap((high) => PIPS.slice(0, high + 1).map((low) => nameOf([high, low])));

interface Deal {
  hands: string[][];
  stock: string[];
  line: string[];
}

function shuffled(luck: Luck): string[] {
  const tiles = [...SET];
  for (let index = tiles.length - 1; index > 0; index--) {
    const other = luck.below(index + 1);
    [tiles[index], tiles[other]] = [tiles[other] ?? "", tiles[index] ?? ""];
  }
  return tiles;
}

/** `kept` holds the tile that each seat has already, if any. */
function dealt(stock: string[], options: Options, kept: string[] = []): Deal {
  const seats = seatCount(options);
  const size = seats === 2 || options.teams ? 7 : 5;
  const hands = Array.from({ length: seats }, (_, seat) => kept.slice(seat, seat + 1));
  for (const hand of hands) hand.push(...stock.splice(0, size - hand.length));
  return { hands, stock, line: [] };
}

/** Doubles come first, then the most pips, then the higher end. */
function rank(name: string): number {
  const [high, low] = tileOf(name);
  return (high === low ? 1000 : 0) + (high + low) * 10 + high;
}

/** The first deal, and the seat that has the first move in it. */
function firstDeal(luck: Luck, options: Options): [Deal, number] {
  const tiles = shuffled(luck);
  const lots = tiles.splice(0, seatCount(options));
  const starter = lots.map(rank).indexOf(Math.max(...lots.map(rank)));
  if (options.opening !== "keep") return [dealt(shuffled(luck), options), starter];
  const deal = dealt(tiles, options, lots);
  return [{ ...deal, line: deal.hands[starter]?.splice(0, 1) ?? [] }, (starter + 1) % lots.length];
}

const listed = (tiles: string[] = []) => tiles.toSorted().join(" ");

export function checkLuck(
  { initial, view, plays, options, seat }: Progress<DominoesView>,
  luck: Luck,
): string[] {
  let [deal, opener] = firstDeal(luck, options);
  const count = { deals: 1, laid: deal.line.length, drawn: 0 };
  const same = (part: keyof typeof words.luck.parts, shown: string, due: string) =>
    compare(words.luck.part(count.deals, words.luck.parts[part]), shown, due);
  const look = ({ hand, hands, line, counts, stock }: DominoesView) => {
    if (hand && seat != null) same("hand", listed(hand), listed(deal.hands[seat]));
    if (hands) same("hands", hands.map(listed).join(" | "), deal.hands.map(listed).join(" | "));
    same("line", listed(line.map(nameOf)), listed(deal.line));
    same("counts", [...counts, stock].join(), [...deal.hands, deal.stock].map(({ length }) => length).join());
  };

  look(initial);
  const [first] = plays;
  if (first?.kind === "move") same("lead", words.seat(first.seat), words.seat(opener));
  for (const play of plays) {
    if (play.kind === "deal") {
      deal = dealt(shuffled(luck), options);
      count.deals++;
    } else if (play.kind === "move") {
      const hand = deal.hands[play.seat] ?? [];
      const name = layOf(play.action)?.name;
      if (name) {
        if (!hand.includes(name)) same("laid", name, words.luck.oneOf(listed(hand)));
        deal.line.push(...hand.splice(hand.indexOf(name), 1));
        count.laid++;
      } else if (play.action === "draw") {
        hand.push(...deal.stock.splice(0, 1));
        count.drawn++;
      }
    }
    look(play.view);
  }
  look(view);
  return [words.luck.checked(count.deals, count.laid, count.drawn, seat != null)];
}
