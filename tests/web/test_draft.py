"""The backgammon board lets a player make exactly the sequences of steps that the engine can play."""

import random
from collections.abc import Iterator, Sequence
from itertools import product

from classique.engine.games.backgammon import notation
from classique.engine.games.backgammon.board import START, Side, played, shifted, steps
from classique.engine.games.backgammon.plays import Play, in_order, legal_plays
from tests.web.modules import run_module

# Follows every step that the board offers. A dead end shows as a sequence with no action.
WALK = """
const { newDraft, nextSteps, withStep, finished } = exported;
const walk = (draft) => nextSteps(draft).length
  ? nextSteps(draft).flatMap((step) => walk(withStep(draft, step)))
  : [[draft.played.map(({ from, to, die }) => [from, to, die]), finished(draft)]];
return given.map(([board, dice, legal]) => walk(newDraft(board, 0, dice, legal)));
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
        [[own, other], dice, [notation.write(play) for play in plays]] for own, other, dice, plays in turns
    ]

    walked = run_module("boards/backgammon/draft.ts", WALK, given)

    for turn, offered in zip(turns, walked, strict=True):
        assert sorted(offered) == sorted(playable(*turn)), turn[:3]
