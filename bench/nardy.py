"""Long nardy: `python -m bench.nardy PART`, from the top of the checkout.

`rules` holds positions against the tests' plain reference. `thumb` has the top level play a rule of thumb.
`reviews` gives each level's error rate. `short` does that for short backgammon as our own net plays it,
by our net's review and by that of GNU Backgammon's nets.
"""

import argparse
import itertools
import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean
from unittest.mock import patch

from bench.engines.duels import at_level, counted, new_host, play
from classique.engine.formats.record import Frame
from classique.engine.games import GAMES, set_table
from classique.engine.games.backgammon import nets
from classique.engine.games.backgammon.board import OFF, Side
from classique.engine.games.backgammon.state import State
from classique.engine.games.backgammon.variants import LONG
from classique.engine.judging.review import review
from classique.engine.judging.situation import Situation
from classique.engine.refusals import Illegal
from classique.lobby.thinking.compiled import compiled_engines
from classique.protocol.levels import LEVELS, MASTER, NAMES
from tests.engine.games import plain_nardy

RULES = GAMES["backgammon"]
THUMB = (-2.7, 3, 1.1, 0.15, -0.13, -0.7, 5.5, 0.9, -0.25)
"""The weights of its signs, fitted so that the net finds the least fault with its plays."""


def compared(positions: int, seed: int) -> Counter[str]:
    """How many positions `differ` in the listed plays, in a typed one, or in the boards that the net sees."""
    from classique.engine.games.backgammon.own_net import own_net

    chooser, counts = random.Random(seed), Counter[str]()
    for mine, theirs, roll, legal in itertools.islice(plain_nardy.turns(chooser), positions):
        own, other = plain_nardy.counts(mine), plain_nardy.counts(theirs)
        state = State(1, False, "move", (own, other), dice=roll, variant=LONG.name)
        ends = {play: plain_nardy.counts(end) for play, end in legal.items()}
        # With a checker off, the other side is past any wall.
        lax = plain_nardy.plays(mine, [*theirs, plain_nardy.LAP], roll)
        typed = [*sorted(set(lax) - set(legal))[:3], *chooser.sample(sorted(lax), min(3, len(lax)))]
        counts["differ"] += not (
            sorted(RULES.legal(state)) == sorted(legal)
            and LONG.can_move(own, other, roll) == bool(legal)
            and all(_reached(state, play) == ends.get(play) for play in typed)
            and own_net(LONG).best_play(own, other, roll)[0] in (ends.values() or [own])
        )
        counts.update({"walls": lax != legal, "passes": not legal, "bearing off": own[OFF] > 0})
    return counts


def _reached(state: State, action: str) -> Side | None:
    try:
        return RULES.apply(state, action)[0].board[0]
    except Illegal:
        return None


def by_thumb(situation: Situation, events: Sequence[Frame]) -> str:
    """As players are taught: leave the head, hold points and rows in the other's way, and keep yours open."""
    state = RULES.load(situation.state or b"")
    other = state.other
    closed = {LONG.across(point) for point in range(1, 25) if other[point]}
    rear = max(point for point in range(25) if other[point])

    def worth(action: str) -> float:
        own = RULES.apply(state, action)[0].board[state.on_roll]
        held = {point for point in range(1, 25) if own[point]}
        blocks = {point for point in map(LONG.across, held) if point < rear}
        blocked = sum(
            min(other[point + die], 3) for point in blocks for die in range(1, 7) if point + die < 25
        )
        rows = sum(point + 1 in blocks for point in blocks)
        stuck = sum(
            own[point] * sum(point - die in closed for die in range(1, 7)) ** 2 for point in held if point > 6
        )
        outside = sum(own[point] * (point - 6) for point in held if point > 6)
        signs = (own[24], len(blocks), blocked, rows, stuck, outside, own[OFF], len(held), sum(own[7:]))
        return sum(weight * sign for weight, sign in zip(THUMB, signs, strict=True))

    return max(situation.legal, key=worth)


def thumb(games: int) -> None:
    table, ours = set_table("backgammon", LONG.name), at_level(new_host(1), MASTER)
    scores = [
        play(table, pair, (by_thumb, ours) if seat else (ours, by_thumb)).score(seat)
        for pair, seat in (divmod(number, 2) for number in range(games))
    ]
    print(f"the top level against a rule of thumb: {counted(scores)}")


def reviews(games: int, variant: str = LONG.name) -> None:
    """Each level plays so many games, against the level at the other end of the ladder."""
    table, host, rates = set_table("backgammon", variant), new_host(1), defaultdict(list)
    judges = {"our net": False} | ({} if variant == LONG.name else {"GNU Backgammon's nets": True})
    for seed, pair in itertools.product(range(games), zip(LEVELS[:3], LEVELS[::-1], strict=False)):
        with patch.object(nets, "installed", return_value=False):
            duel = play(table, seed, [at_level(host, level) for level in pair])
        for judge, is_gnu in judges.items():
            with patch.object(nets, "installed", return_value=is_gnu):
                seats = review(host.engine("backgammon"), duel.record).seats
            for level, seat in zip(pair, seats, strict=True):
                rates[judge, level].append(seat.error_rate)
    for judge in judges:
        print(f"by {judge}:", ", ".join(f"{NAMES[each]} {fmean(rates[judge, each]):.1f}" for each in LEVELS))


def rules(positions: int) -> None:
    print(f"of {positions} positions: {dict(compared(positions, seed=2))}")


if __name__ == "__main__":
    parts = {
        "rules": (rules, 100_000),
        "thumb": (thumb, 1000),
        "reviews": (reviews, 10),
        "short": (lambda games: reviews(games, "standard"), 10),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--count", type=int, help="of positions or games")
    wish = parser.parse_args()
    part, usual = parts[wish.part]
    with compiled_engines(print):
        part(wish.count or usual)
