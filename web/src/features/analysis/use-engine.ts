// Asks the server about the position on the board: its actions at once, then its lines, and then a closer look.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../../boards/base/game";
import { StoredValue } from "../../browser/stored";
import { useStore } from "../../browser/use-store";
import type { Analyse } from "../../net/generated/requests";
import { session } from "../../net/session";
import { awaitsDice, type Origin, placeOf, type Stop } from "./tree";
import { reasonOf } from "./use-study";

/** Somebody who steps through a game does not wait for each position's lines. */
const SETTLE_MS = 40;
/** The server keeps an engine ready for five minutes after it was last asked. */
const WAKE_MS = 240_000;

export const engine = new StoredValue("engine", (stored) => (stored === "off" ? "off" : "on"));

/** `wanted` is false where the lines would give an answer away. */
export function useEngine(game: Game, origin: Origin, stop: Stop, wanted = true) {
  const on = useStore(engine) === "on" && wanted;
  const online = useStore(session.status) === "online";
  const [refused, setRefused] = useState<{ stop: Stop; reason: string } | null>(null);
  const [, redraw] = useState({});
  const request = (more: Partial<Analyse>) => ({
    ...origin,
    ...placeOf(stop),
    ...more,
    t: "analyse" as const,
  });

  // An engine takes a second to start, so it is also woken where only dice are due.
  const wake = () => {
    const moves = [...placeOf(stop).moves, ...(awaitsDice(stop) ? ["2-1"] : [])];
    if (on && !document.hidden && stop.deep) session.ask(request({ moves, lines: 1 }));
  };

  useLayoutEffect(() => {
    let here = online;
    const ask = async (more: Partial<Analyse>) => {
      const answer = await session.askWithRetries(
        () => (here ? request(more) : null),
        (refusal) =>
          here && refusal.code !== "disconnected" && setRefused({ stop, reason: reasonOf(refusal) }),
      );
      if (answer.t === "error") return false;
      stop.found ??= answer;
      // A search that a newer request has ended may have found nothing yet.
      if (answer.lines.length > 0) stop.lines = answer.lines;
      stop.deep ||= Boolean(more.deep) && here;
      if (here) setRefused(null);
      redraw({});
      return true;
    };
    const lines = game.hasCube ? 5 : 3;
    const study = async () => {
      if (!stop.found && !(await ask({ lines: 0 }))) return;
      if (!on || stop.deep) return;
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      if (stop.lines || (await ask({ lines }))) await ask({ lines, deep: true });
      if (here && !stop.lines) wake();
    };
    study();
    return () => {
      here = false;
    };
  }, [stop, on, online]);

  useEffect(() => {
    const timer = setInterval(wake, WAKE_MS);
    document.addEventListener("visibilitychange", wake);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", wake);
    };
  }, [stop, on]);

  return { on, lines: (on && stop.lines) || [], problem: refused?.stop === stop ? refused.reason : null };
}

export type Opinion = ReturnType<typeof useEngine>;
