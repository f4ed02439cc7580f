// Deals every hand again from the room's random numbers, and follows each tile that the page was shown.

import type { Progress, Terms } from "../base/game";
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
function dealt(stock: string[], { variant, options }: Terms, kept: string[] = []): Deal {
  const seats = seatCount(options);
  const size = seats === 2 || options?.teams || variant === "kozel" ? 7 : 5;
  const hands = Array.from({ length: seats }, (_, seat) => kept.slice(seat, seat + 1));
  for (const hand of hands) hand.push(...stock.splice(0, size - hand.length));
  return { hands, stock, line: [] };
}

/** Doubles come first, then the most pips, then the higher end. */
function rank(name: string): number {
  const [high, low] = tileOf(name);
  return (high === low ? 1000 : 0) + (high + low) * 10 + high;
}

/** The first of these that anybody holds leads in kozel. */
const LEADS = ["1-1", "2-2", "3-3", "4-4", "5-5", "6-6", "0-0", ...SET.toSorted((a, b) => rank(b) - rank(a))];

/** The first deal, and the seat that has the first move in it. */
function firstDeal(luck: Luck, terms: Terms): [Deal, number] {
  const [tiles, seats] = [shuffled(luck), seatCount(terms.options)];
  const led = (deal: Deal, lead = ""): [Deal, number] => {
    const hands = deal.hands.map((hand) => hand.filter((tile) => tile !== lead));
    return [
      { ...deal, hands, line: [lead] },
      (deal.hands.findIndex((hand) => hand.includes(lead)) + 1) % seats,
    ];
  };
  if (terms.variant === "kozel") {
    const deal = dealt(tiles, terms);
    return led(
      deal,
      LEADS.find((tile) => !deal.stock.includes(tile)),
    );
  }
  const lots = tiles.splice(0, seats);
  const starter = lots.map(rank).indexOf(Math.max(...lots.map(rank)));
  if (terms.options?.opening !== "keep") return [dealt(shuffled(luck), terms), starter];
  return led(dealt(tiles, terms, lots), lots[starter]);
}

const listed = (tiles: string[] = []) => tiles.toSorted().join(" ");

export function checkLuck(
  { initial, view, plays, variant, options, seat }: Progress<DominoesView>,
  luck: Luck,
): string[] {
  let [deal, opener] = firstDeal(luck, { variant, options });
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
      deal = dealt(shuffled(luck), { variant, options });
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
