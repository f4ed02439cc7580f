"""Whole plays: the ways in which a roll may be used."""

from collections.abc import Sequence

from classique.engine.games.backgammon.board import BAR, Side, Step, Steps, landing, shifted, steps

Dice = tuple[int, int]
Play = tuple[Step, ...]
"""Sorted from the highest start down, then from the highest landing down."""


def in_order(play: Sequence[Step]) -> Play:
    return tuple(sorted(play, reverse=True))


def legal_plays(
    own: Side, other: Side, dice: Dice, steps: Steps = steps, order_matters: bool = False
) -> list[Play]:
    """Each distinct set of steps that uses as much of the roll as the rules demand."""
    high, low = max(dice), min(dice)
    if high == low:
        return _doubles(own, other, high, steps, order_matters)
    both = {
        in_order((first, second))
        for one, two in ((high, low), (low, high))
        for first in steps(own, other, one, BAR)
        for second in steps(shifted(own, first), other, two, BAR)
    }
    if both:
        return sorted(both, reverse=True)
    return [(step,) for step in steps(own, other, high, BAR)] or [
        (step,) for step in steps(own, other, low, BAR)
    ]


def _doubles(own: Side, other: Side, die: int, steps: Steps, order_matters: bool) -> list[Play]:
    # Unless order matters, any set of equal steps can be played from the back, and is met once in that order.
    plays: list[tuple[Play, Sequence[int]]] = [((), own)]
    for _ in range(4):
        longer = [
            ((*play, step), shifted(side, step))
            for play, side in plays
            for step in steps(side, other, die, play[-1][0] if play and not order_matters else BAR)
        ]
        if not longer:
            break
        plays = (
            sorted({in_order(play): side for play, side in longer}.items(), reverse=True)
            if order_matters
            else list(longer)
        )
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


def unused(play: Play, legs: Play) -> Play | None:
    """The steps that are left over once the legs are made of the play's steps. None if they cannot be."""
    if not legs:
        return play
    (start, end), rests = legs[0], []
    for index, step in enumerate(play):
        if step[0] == start and step[1] >= end:
            onward = () if step[1] == end else ((step[1], end),)
            if (rest := unused(play[:index] + play[index + 1 :], onward + legs[1:])) is not None:
                rests.append(rest)
    return min(rests, key=len, default=None)
