"""Whether each level of the computer beats the one below it: `python -m bench.computer`.

With `--review`, also whether a review of those games gives the stronger side the better figure.
"""

import argparse
import itertools
import json
import multiprocessing
import random
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from classique.engine.commands import Resign
from classique.engine.games import GAMES
from classique.engine.games.draughts.state import State
from classique.engine.review import review
from classique.lobby.rooms import frames
from classique.lobby.rooms.computer.turns import situation_of
from classique.lobby.rooms.computer.worker import Thinker
from classique.lobby.rooms.entries import Entry
from classique.protocol.levels import LEVELS
from tests.engine.sitting import Sitting

RANDOM = 0
HOPELESS, FOR_PLIES = 3, 6
"""A side in draughts resigns once it has been so many men behind for so long. A king counts as two."""


class Duel(NamedTuple):
    """Two games in a row have the same variant and luck, with the seats changed."""

    game: str
    stronger: int
    weaker: int
    seconds: float
    points: int | None
    alone: bool
    review: bool
    number: int


def lead_of_seat_0(state: object) -> int:
    if not isinstance(state, State):
        return 0
    board = state.board
    own, other = (side.bit_count() + (side & board.kings).bit_count() for side in (board.own, board.other))
    return other - own if state.seat else own - other


def play(duel: Duel) -> tuple[Duel, dict[str, Any]]:
    """How it went for the stronger side."""
    began = time.process_time()
    if duel.alone:
        sys.modules["gnubg_nn"] = None
    (pair, seat), variants = divmod(duel.number, 2), GAMES[duel.game].variants
    # By the CPU's time, so that a busy machine does not weaken the levels that think for longest.
    chooser, mind = random.Random(pair), Thinker(not duel.alone, duel.number, time.process_time)
    options = {"points": duel.points} if "points" in GAMES[duel.game].options else None
    variant = variants[pair % len(variants)]
    sitting, log, leads = (
        Sitting(duel.game, variant=variant, options=options, secret=chooser.randbytes(32)),
        [],
        [],
    )
    while (turn := sitting.match.turn) is not None:
        log += [Entry.of("room", event) for event in sitting.events[len(log) :]]
        leads = [*leads, lead_of_seat_0(sitting.match.state)][-FOR_PLIES:]
        level = duel.stronger if turn == seat else duel.weaker
        if min(leads) >= HOPELESS or max(leads) <= -HOPELESS:
            sitting.run(Resign(str(int(leads[-1] > 0))))
        elif level == RANDOM or len(sitting.legal) == 1:
            sitting.play(chooser.choice(sitting.legal))
        else:
            sitting.play(mind.choose(situation_of(sitting.match, log, level), duel.seconds))
    winners = sitting.match.result.winners
    told: dict[str, Any] = {"result": "won" if seat in winners else "lost" if winners else "drew"}
    if duel.review:
        seats = review(frames.record("room", sitting.match, sitting.log), mind).seats
        told["figures"] = [each.accuracy or -each.error_rate for each in (seats[seat], seats[1 - seat])]
    mind.close()
    told["seconds"] = round(time.process_time() - began, 1)
    return duel, told


def report(duels: list[Duel], results: dict[Duel, dict[str, Any]]) -> None:
    rows = defaultdict(list)
    for duel in filter(results.__contains__, duels):
        rows[duel.game, duel.stronger, duel.weaker].append(results[duel])
    for (game, stronger, weaker), games in rows.items():
        counts = Counter(each["result"] for each in games)
        against = f"level {weaker}" if weaker else "random play"
        line = f"{game}: level {stronger} against {against}: {dict(counts.most_common())}"
        if figures := [each["figures"] for each in games if "figures" in each]:
            one, other = map(fmean, zip(*figures, strict=True))
            line += f"; reviewed {one:.1f} to {other:.1f}, higher in {sum(a > b for a, b in figures)}"
        print(f"{line}; {sum(each['seconds'] for each in games):.0f} s of CPU")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=0.9, help="for each move; a server gives up to 0.9")
    parser.add_argument("--only", choices=list(GAMES))
    parser.add_argument("--pairs", nargs="+", help="such as 6:1 1:0, where 0 is random play")
    parser.add_argument("--points", type=int, help="of a match in backgammon or dominoes")
    parser.add_argument("--alone", action="store_true", help="without Stockfish and GNU Backgammon's nets")
    parser.add_argument("--review", action="store_true")
    parser.add_argument("--processes", type=int, help="one for each core unless given")
    parser.add_argument("--keep", type=Path, help="a file of results, with which a stopped run goes on")
    wish = parser.parse_args()
    pairs = (
        [map(int, each.split(":")) for each in wish.pairs] if wish.pairs else itertools.pairwise(LEVELS[::-1])
    )
    duels = [
        Duel(game, stronger, weaker, wish.seconds, wish.points, wish.alone, wish.review, number)
        for stronger, weaker in pairs
        for game in ([wish.only] if wish.only else GAMES)
        for number in range(wish.games)
    ]
    kept = wish.keep.read_text().splitlines() if wish.keep and wish.keep.exists() else []
    results = {Duel(*duel): told for duel, told in map(json.loads, kept)}
    with multiprocessing.Pool(wish.processes) as pool:
        for duel, told in pool.imap_unordered(play, [each for each in duels if each not in results]):
            results[duel] = told
            if wish.keep:
                with wish.keep.open("a") as file:
                    print(json.dumps([duel, told]), file=file)
    report(duels, results)


if __name__ == "__main__":
    main()
