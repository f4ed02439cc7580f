// The dominoes table: the others' tiles, the felt, a strip of news with the stock, and my hand.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { nameAt } from "../../strings/names";
import { useCooldown, useIsRecent } from "../../ui/timers";
import { type BoardProps, plyOf } from "../base/game";
import { Backs } from "./bone";
import { Felt, type Slot } from "./felt";
import { Hand } from "./hand";
import { layOut } from "./layout";
import { Recap } from "./recap";
import { hasPassed, movesOfHand, news } from "./record";
import { colourOf, type DominoesView, laid, layOf, pipsAt, type Tile } from "./tiles";
import { words } from "./words";

/** Where the tile can go. Two ends that show the same pips are no choice, so it takes the shorter arm. */
function slotsFor(name: string | null, legal: readonly string[], line: Tile[], anchor: number): Slot[] {
  const slots = legal.flatMap((action) => {
    const lay = layOf(action);
    const longer = lay?.name === name && laid(line, lay);
    if (!longer) return [];
    const place = lay.end === "left" ? layOut(longer, anchor + 1)[0] : layOut(longer, anchor).at(-1);
    return place ? { action, place, pips: pipsAt(line, lay.end ?? "right") ?? longer[0]?.[0] ?? 0 } : [];
  });
  const [left, right] = slots;
  if (left && right && left.pips === right.pips) return [2 * anchor + 1 < line.length ? left : right];
  return slots;
}

function nearestSlot(felt: HTMLElement, x: number, y: number): string | undefined {
  const distance = (slot: Element) => {
    const box = slot.getBoundingClientRect();
    return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
  };
  return [...felt.querySelectorAll<SVGElement>(".slot")].sort((a, b) => distance(a) - distance(b))[0]?.dataset
    .action;
}

export function DominoesBoard(props: BoardProps<DominoesView>) {
  const { view, plays, options, seat, facing, legal, pending, act } = props;
  const felt = useRef<HTMLDivElement>(null);
  const [choice, choose] = useState<{ name: string; ply: number } | null>(null);
  const [recap, setRecap] = useState<{ seq: number; open: boolean } | null>(null);
  const picked = legal.length > 0 && choice?.ply === plyOf(props) ? choice.name : null;
  const pick = (name: string | null) => choose(name ? { name, ply: plyOf(props) } : null);

  const moves = movesOfHand(props);
  const lays = moves.flatMap(({ action }) => layOf(action) ?? []);
  const sent = pending ? layOf(pending) : null;
  const line = sent && view.hand?.includes(sent.name) ? laid(view.line, sent) : null;
  if (sent && line && (view.line.length > 0 || !sent.end)) lays.push(sent);
  const anchor = lays.filter(({ end }) => end === "left").length;
  const placed = layOut(line ?? view.line, anchor);
  const slots = slotsFor(picked, legal, view.line, anchor);
  const better = pending ? undefined : props.hints?.find(({ kind }) => kind === "better")?.action;
  const [hinted] = better ? slotsFor(layOf(better)?.name ?? null, [better], view.line, anchor) : [];

  // The next hand is dealt at once, so the last one's recap stays until it could be read and its space is needed.
  const round = plays.findLast((play) => play.kind === "round");
  const over = round && round === plays.at(-1);
  const needed =
    Boolean(props.hints?.length) || [...placed, ...slots.map(({ place }) => place)].some(({ y }) => y < 0);
  const fresh = useIsRecent(round?.seq);
  const recapOpen = round && !over && (recap?.seq === round.seq ? recap.open : fresh || !needed);
  const showRecap = (open: boolean) => round && setRecap({ seq: round.seq, open });

  // After a tap the hand closes up, and another tile or button can be ready under the finger at once.
  const [resting, rest] = useCooldown();
  const once = (press: () => void) => {
    if (resting) return;
    rest();
    press();
  };
  const lay = (action: string) => {
    rest();
    pick(null);
    showRecap(false);
    act(action);
  };
  const click = (name: string) => {
    const [only, other] = slotsFor(name, legal, view.line, anchor);
    if (only && !other) return lay(only.action);
    showRecap(false);
    pick(picked === name ? null : name);
  };
  const drop = (name: string, x: number, y: number) => {
    const onFelt = felt.current && y < felt.current.getBoundingClientRect().bottom;
    const action = onFelt && felt.current && nearestSlot(felt.current, x, y);
    if (action && layOf(action)?.name === name) lay(action);
    else pick(null);
  };
  const asking = slots.length > 1;
  useLayoutEffect(() => {
    // The ends come before the hand in tab order, so the focus is moved to them.
    if (asking && document.activeElement?.matches(":focus-visible")) {
      felt.current?.querySelector<SVGElement>(".slot")?.focus();
    }
  }, [asking, picked]);

  const mustDraw = legal.includes("draw");
  const prompt = asking
    ? words.whichEnd
    : mustDraw
      ? words.mustDraw
      : legal.length && !placed.length
        ? words.lead
        : "";
  const carried = view.carried ? `${words.kozel.carried(view.carried)}.` : "";
  const others = view.counts
    .map((_, offset) => (facing + offset) % view.counts.length)
    .slice(seat == null ? 0 : 1);
  return (
    <section
      class="dominoes"
      aria-label={words.board}
      onKeyDown={(event) => event.key === "Escape" && pick(null)}
    >
      <ul class="rim">
        {others.map((each) => (
          <li key={each} class={`side-${colourOf(options, each)}`}>
            <p>
              <bdi>{nameAt(props, each)}</bdi>
              {hasPassed(moves, each) && <span class="tag">{words.pass}</span>}
            </p>
            <Backs count={view.counts[each] ?? 0} />
          </li>
        ))}
      </ul>
      <div ref={felt} class="felt">
        <Felt placed={placed} newest={lays.at(-1)?.name} slots={slots} hinted={hinted?.place} lay={lay} />
        <p class="spoken">{words.line(placed.map(({ tile }) => tile.join("-")))}</p>
        {recapOpen && (
          <Recap progress={props} round={round} resting={resting} close={() => resting || showRecap(false)} />
        )}
      </div>
      {over ? (
        <Recap progress={props} round={round} />
      ) : (
        <>
          <div class="strip">
            <p aria-live="polite">
              {!asking && (news(props, moves) || carried)} <strong>{prompt}</strong>
            </p>
            {round && !recapOpen && !mustDraw && !asking && (
              <button
                type="button"
                class="again"
                aria-disabled={resting}
                onClick={() => resting || showRecap(true)}
              >
                {words.lastHand}
              </button>
            )}
            {view.stock > 0 && (
              <span class="stock">
                <Backs count={Math.min(3, view.stock)} />
                {props.variant === "block" ? words.asleep(view.stock) : words.stock(view.stock)}
              </span>
            )}
            {(mustDraw || pending === "draw") && (
              <button
                type="button"
                class="button primary"
                aria-disabled={!mustDraw || resting}
                onClick={() => mustDraw && once(() => act("draw"))}
              >
                {words.draw}
              </button>
            )}
          </div>
          {view.hand && (
            <Hand
              tiles={view.hand.filter((name) => !(line && name === sent?.name))}
              playable={new Set(legal.flatMap((action) => layOf(action)?.name ?? []))}
              choosing={legal.length > 0}
              {...{ picked, resting, drop }}
              click={(name) => once(() => click(name))}
              lift={pick}
            />
          )}
        </>
      )}
    </section>
  );
}
