"""A season's table, worked out afresh from the places of its evenings."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from classique.engine.tournaments.sheets import Points, total
from classique.engine.tournaments.state import Tournament
from classique.protocol.values import Player

Placings = Sequence[tuple[Player, int]]
"""The players of one evening, each with their place."""


class Person(NamedTuple):
    names: list[Player]
    """All that they have played as. The one to show comes first."""
    places: dict[int, int]
    """By the index of the evening."""


class Line(NamedTuple):
    rank: int
    person: Person
    points: Points
    dropped: list[int]


def placings(state: Tournament) -> Placings:
    idle = set(state.idle)
    return [(state.people[id], rank) for id, (rank, _) in state.awarded.items() if id not in idle]


def people(evenings: Sequence[Placings], same: Iterable[tuple[str, str]]) -> list[Person]:
    """`same` has pairs of ids that the secretary has declared to be one person."""
    found: dict[str, Person] = {}
    for evening, placed in reversed(list(enumerate(evenings))):
        for player, place in placed:
            if (person := found.get(player.id)) is None:
                person = found[player.id] = Person([player], {})
            person.places[evening] = place
    for one, other in same:
        _join(found, one, other)
    return [person for id, person in found.items() if person.names[0].id == id]


def table(everybody: Sequence[Person], points: Sequence[Points], best: int | None) -> list[Line]:
    """Best first."""
    lines: list[Line] = []
    for line in sorted(
        (_line(each, points, best) for each in everybody),
        key=lambda line: (_merit(line), line.person.names[0].name),
    ):
        is_tied = lines and _merit(lines[-1]) == _merit(line)
        lines.append(line._replace(rank=lines[-1].rank if is_tied else len(lines) + 1))
    return lines


def _line(person: Person, points: Sequence[Points], best: int | None) -> Line:
    places = person.places
    evenings = sorted(places, key=lambda evening: (places[evening], evening))
    earned = sum(points[min(places[evening], len(points)) - 1] for evening in evenings[:best])
    return Line(0, person, total([round(earned, 2)]), sorted(evenings[best:]) if best else [])


def _merit(line: Line) -> list[float]:
    """Lower is better. Of two sorted lists of places, that with more firsts, or else seconds, is lower."""
    return [-line.points, *sorted(line.person.places.values()), math.inf]


def _join(found: dict[str, Person], one: str, other: str) -> None:
    """Two who have a place in the same evening are two people, whatever was declared."""
    first, second = found.get(one), found.get(other)
    if first and second and first.places.keys().isdisjoint(second.places):
        names = sorted(second.names + first.names, key=lambda each: (not each.erased, not each.account))
        found |= dict.fromkeys((each.id for each in names), Person(names, first.places | second.places))
