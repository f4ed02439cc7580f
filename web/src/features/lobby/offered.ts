// The tables that the lobby offers for a game: its presets, and one for each variant that they leave out.

import { useRef } from "preact/hooks";
import type { Game } from "../../boards/base/game";
import { tableOf, variantWords } from "../../boards/describe";
import { useStore } from "../../browser/use-store";
import type { Table } from "../../net/protocol";
import { catalogue } from "../games/catalogue";
import { lastTable, lastTables } from "../setup/last-table";

/** Few, so that a small club meets at the same ones. */
const IN_A_ROW = 3;

export interface Offer {
  name: string;
  table: Table;
}

const isSame = (a: Table, b: Table) => catalogue.keyOf(a) === catalogue.keyOf(b);

/** The usual one first. */
export const variantsOf = (name: string) =>
  catalogue.value?.find((each) => each.game === name)?.variants ?? [];

export function offersOf(name: string, game: Game): Offer[] {
  const others = variantsOf(name)
    .slice(1)
    .filter((variant) => !game.presets.some((preset) => preset.variant === variant))
    .map((variant) => ({
      name: variantWords(game, variant),
      variant,
      clock: game.presets[0]?.clock ?? null,
    }));
  return [...game.presets, ...others].map((preset) => ({ name: preset.name, table: tableOf(name, preset) }));
}

export function nameOfTable(game: Game, { variant, options }: Table): string {
  const parts = [
    variant !== "standard" && variant && variantWords(game, variant),
    game.describe?.(options ?? {}),
  ];
  return parts.filter(Boolean).join(" · ").replaceAll("\u00a0", " ");
}

/** My last table comes first. A click in the row itself moves nothing, so that a second click can undo it. */
export function useRow(name: string, game: Game): Offer[] {
  useStore(catalogue);
  useStore(lastTables);
  const [all, last] = [offersOf(name, game), lastTable(name)];
  const rowAfter = (first: Table | undefined) => {
    const own =
      first &&
      (all.find(({ table }) => isSame(table, first)) ?? { name: nameOfTable(game, first), table: first });
    return [...new Set(own ? [own, ...all] : all)].slice(0, IN_A_ROW);
  };
  const first = useRef(last);
  if (last && !rowAfter(first.current).some(({ table }) => isSame(table, last))) first.current = last;
  return rowAfter(first.current);
}
