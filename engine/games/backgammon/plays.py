"""Whole plays: the ways in which a roll may be used."""

from collections.abc import Sequence

from classique.engine.games.backgammon.board import BAR, Side, Step, landing, shifted, steps

Dice = tuple[int, int]
Play = tuple[Step, ...]
"""Sorted from the highest start down, then from the highest landing down."""


def in_order(play: Sequence[Step]) -> Play:
    return tuple(sorted(play, reverse=True))


def legal_plays(own: Side, other: Side, dice: Dice) -> list[Play]:
    """Each distinct set of steps that uses as much of the roll as the rules demand."""
    high, low = max(dice), min(dice)
    if high == low:
        return _doubles(own, other, high)
    both = {
        in_order((first, second))
        for one, two in ((high, low), (low, high))
        for first in steps(own, other, one)
        for second in steps(shifted(own, first), other, two)
    }
    if both:
        return sorted(both, reverse=True)
    return [(step,) for step in steps(own, other, high)] or [(step,) for step in steps(own, other, low)]


def _doubles(own: Side, other: Side, die: int) -> list[Play]:
    # Any set of equal steps can be played from the back, so each is met once in that order.
    plays: list[tuple[Play, Sequence[int]]] = [((), own)]
    for _ in range(4):
        longer = [
            ((*play, step), shifted(side, step))
            for play, side in plays
            for step in steps(side, other, die, highest=play[-1][0] if play else BAR)
        ]
        if not longer:
            break
        plays = list(longer)
    return [play for play, _ in plays if play]


def uses_whole_roll(own: Side, other: Side, dice: Dice, play: Play) -> bool:
    """Proves the usual play legal without listing all the others."""
    if dice[0] == dice[1]:
        return len(play) == 4 and _is_playable(own, other, dice * 2, play)
    return len(play) == 2 and any(
        _is_playable(own, other, order, turn) for turn in (play, play[::-1]) for order in (dice, dice[::-1])
    )


def _is_playable(own: Sequence[int], other: Side, dice: Sequence[int], play: Play) -> bool:
    for die, step in zip(dice, play, strict=True):
        if landing(own, other, step[0], die) != step[1]:
            return False
        own = shifted(own, step)
    return True
