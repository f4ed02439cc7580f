"""The backgammon board lets a player make exactly the sequences of steps that the engine can play."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice, product

from classique.engine.games.backgammon import notation
from classique.engine.games.backgammon.board import START, Side, played, shifted, steps
from classique.engine.games.backgammon.plays import Play, in_order, legal_plays
from tests.engine.games import plain_nardy
from tests.web.modules import run_module

# Follows every step that the board offers. A dead end shows as a sequence with no action.
WALK = """
const { newDraft, nextSteps, withStep, finished } = exported;
const walk = (draft) => nextSteps(draft).length
  ? nextSteps(draft).flatMap((step) => walk(withStep(draft, step)))
  : [[draft.played.map(({ from, to, die }) => [from, to, die]), finished(draft)]];
return given.map(([variant, board, dice, legal]) => walk(newDraft(variant, board, 0, dice, legal)));
"""

Turn = tuple[Side, Side, tuple[int, int], list[Play]]


def turns_of_a_random_game(luck: random.Random) -> Iterator[Turn]:
    own, other = START, START
    while other[0] < 15:
        dice = (luck.randint(1, 6), luck.randint(1, 6))
        if plays := legal_plays(own, other, dice):
            yield own, other, dice, plays
            own, other, _ = played(own, other, luck.choice(plays))
        own, other = other, own


def sequences(own: Sequence[int], other: Side, dice: Sequence[int]) -> Iterator[list[list[int]]]:
    yield []
    for die in set(dice):
        rest = list(dice)
        rest.remove(die)
        for step in steps(own, other, die):
            for later in sequences(shifted(own, step), other, rest):
                yield [[*step, die], *later]


def playable(own: Side, other: Side, dice: tuple[int, int], plays: list[Play]) -> Iterator[list[object]]:
    legal = set(plays)
    for sequence in sequences(own, other, dice * 2 if dice[0] == dice[1] else dice):
        if (play := in_order([(start, end) for start, end, _ in sequence])) in legal:
            yield [sequence, notation.write(play)]
    # The last checker may come off at once, where the rules have it play the lower die first.
    if own[0] == 14 and len(plays[0]) == 2 and (point := plays[0][0][0]) <= max(dice):
        yield [[[point, 0, max(dice)]], notation.write(plays[0])]


def test_every_playable_order_is_offered_and_no_other() -> None:
    luck = random.Random(1)
    turns = [turn for _ in range(6) for turn in turns_of_a_random_game(luck)]
    for point, dice in product(range(1, 9), product(range(1, 7), repeat=2)):
        last = (14, *(int(each == point) for each in range(1, 26)))
        turns.append((last, START, dice, legal_plays(last, START, dice)))
    turns = [turn for turn in turns if turn[3]]
    given = [
        ["standard", [own, other], dice, [notation.write(play) for play in plays]]
        for own, other, dice, plays in turns
    ]

    walked = run_module("boards/backgammon/draft.ts", WALK, given)

    for turn, offered in zip(turns, walked, strict=True):
        assert sorted(offered) == sorted(playable(*turn)), turn[:3]


def test_in_long_nardy_no_order_is_offered_that_walls_on_its_way() -> None:
    # The board plays the last checker in its own way, which the test above has.
    turns = [
        turn
        for turn in islice(plain_nardy.turns(random.Random(1)), 300)
        if turn[3] and turn[0].count(24) < 14
    ]
    given = [
        ["long", [plain_nardy.counts(mine), plain_nardy.counts(theirs)], roll, list(legal)]
        for mine, theirs, roll, legal in turns
    ]

    walked = run_module("boards/backgammon/draft.ts", WALK, given)

    for (mine, theirs, roll, legal), offered in zip(turns, walked, strict=True):
        orders = {roll * 2} if roll[0] == roll[1] else {roll, roll[::-1]}
        ways = (steps for order in orders for steps, _ in plain_nardy.sequences(mine, theirs, order, 2))
        assert sorted([(24 - start, die) for start, _, die in steps] for steps, _ in offered) == sorted(
            steps for steps in ways if plain_nardy.written(steps) in legal
        )
