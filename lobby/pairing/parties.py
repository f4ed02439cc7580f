"""Who is to play whom, of those who seek one table."""

import math
from collections.abc import Container, Sequence
from typing import NamedTuple


class Seeker(NamedTuple):
    seek: str
    player: str
    since: int
    rating: int
    """0 at a casual table."""


def window(waited_ms: int) -> float:
    """The largest gap in rating: 50 at first, 300 after 10 s and 850 after 20 s. From 25 s on, any."""
    seconds = max(0, waited_ms) // 1000
    return math.inf if seconds >= 25 else 50 + 10 * seconds + 1.5 * seconds * seconds


def parties(
    seekers: Sequence[Seeker], seats: int, now: int, apart: Container[frozenset[str]]
) -> list[list[Seeker]]:
    """Each in turn takes the closest of those who came earlier, and of equals the one who has waited longest.

    `apart` has the pairs of players who must not meet.
    """
    waiting: list[Seeker] = []
    found = []
    for seeker in sorted(seekers, key=lambda each: each.since):
        party = [seeker]
        for other in sorted(waiting, key=lambda each: abs(each.rating - seeker.rating)):
            pairs = [frozenset((other.player, member.player)) for member in party]
            welcome = all(len(pair) == 2 and pair not in apart for pair in pairs)
            if (
                welcome
                and len(party) < seats
                and abs(other.rating - seeker.rating) <= window(now - other.since)
            ):
                party.append(other)
        if len(party) == seats:
            found.append(party)
            waiting = [each for each in waiting if each not in party]
        else:
            waiting.append(seeker)
    return found
