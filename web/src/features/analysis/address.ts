// The address of an analysis board holds its position, so that it can be sent.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Game, Progress, Terms } from "../../boards/base/game";
import { useStore } from "../../browser/use-store";
import type { Maybe } from "../../net/protocol";
import { path, query, restate } from "../../ui/router";
import { placeOf } from "./tree";
import type { Study } from "./use-study";

/** Safari refuses a page that changes its address very often. */
const WRITE_MS = 350;

export type Start = Terms & { position?: Maybe<string> };

function queryOf(fields: Record<string, unknown>): string {
  const given = Object.entries(fields).flatMap(([name, value]) =>
    `${value ?? ""}` ? [[name, `${value}`]] : [],
  );
  const text = `${new URLSearchParams(given)}`.replace(/%2[CF]|%3A/g, decodeURIComponent);
  return text && `?${text}`;
}

export const analysisPath = (name: string, { variant, options, position }: Start) =>
  `/analysis/${name}${queryOf({ variant, ...options, position })}`;

export function startIn(game: Game, search: string): Start {
  const fields = new URLSearchParams(search);
  const options = Object.keys(game.words.options ?? {}).flatMap((name) => {
    const text = fields.get(name);
    return text ? [[name, { true: true, false: false }[text] ?? (Number(text) || text)]] : [];
  });
  const position = fields.get("position");
  // A single game has no cube, and a long match is played much as for money.
  const long = position ? undefined : game.presets.findLast((each) => game.hasCube?.(each.options ?? {}));
  return {
    variant: fields.get("variant") ?? undefined,
    options: { ...long?.options, ...Object.fromEntries(options) },
    position,
  };
}

/** Opens the place that the address names, and then keeps the address at the board's. Gives that address. */
export function useAddress<P extends Progress<unknown>>(study: Study<P>): string {
  const { origin, root, main, stop, branch } = study;
  const search = useStore(query);
  const written = useRef<string | null>(null);
  const opening = useRef(false);
  useLayoutEffect(() => {
    if (search === written.current) return;
    written.current = search;
    const fields = new URLSearchParams(search);
    const step = Number(fields.get("step") ?? Infinity);
    const from = (origin.room && main.findLast((each) => (each.step ?? 0) <= step)) || root;
    const moves = fields.get("moves")?.split(",").filter(Boolean) ?? [];
    study.go(from);
    opening.current = moves.length > 0;
    // An address that is refused stays as it is, beside the reason.
    if (moves.length > 0) study.play(moves, from).then(() => (opening.current = false));
  }, [search]);

  const { step, moves } = placeOf(stop);
  const atEnd = stop === branch && stop === main.at(-1);
  const { variant, options, position } = origin;
  const now = queryOf({ variant, ...options, position, step: atEnd ? null : step, moves });
  useEffect(() => {
    const page = path.value;
    const timer = setTimeout(() => {
      if (opening.current || study.problem || path.value !== page || now === query.value) return;
      written.current = now;
      restate(now);
    }, WRITE_MS);
    return () => clearTimeout(timer);
  }, [now]);
  return path.value + now;
}
