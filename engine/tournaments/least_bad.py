"""The pairing of a Swiss round for which FIDE's rules have none. Only the process that pairs imports it."""

from itertools import combinations

import networkx

from classique.protocol.tournaments import Mark

_BYE = 0
_OUTWEIGHS = 10**7
"""More than one kind of fault can add up to in a round, so that any of a worse kind counts for more."""


def pair(sheets: dict[int, list[Mark]]) -> tuple[tuple[int, ...], ...]:
    """The boards in order, each with White first, for those whose marks these are.

    It avoids, in this order: a second meeting, a second point without a game, the same opponent twice
    running, a colour too often, and unlike scores.
    """
    played = {number: [mark for mark in sheet if _is_played(mark)] for number, sheet in sheets.items()}
    colours = {number: [-1 if mark.side else 1 for mark in marks] for number, marks in played.items()}
    halves = {number: int(2 * sum(mark.points for mark in sheet)) for number, sheet in sheets.items()}
    lowest, graph = min(halves.values()), networkx.Graph()

    def seated(one: int, other: int) -> tuple[int, int]:
        white, black = sorted((one, other), key=lambda each: (sum(colours[each]), colours[each][::-1], each))
        return white, black

    for one, other in combinations(sheets, 2):
        white, black = seated(one, other)
        met = [mark.opponent == other for mark in played[one]]
        excess = _excess([*colours[white], 1]) + _excess([*colours[black], -1])
        gap = (halves[one] - halves[other]) ** 2
        graph.add_edge(one, other, weight=_weight(sum(met) ** 2, 0, sum(met[-1:]), excess, gap))
    for number, sheet in sheets.items() if len(sheets) % 2 else ():
        gifts = sum(mark.points == 1 and not _is_played(mark) for mark in sheet)
        graph.add_edge(number, _BYE, weight=_weight(0, gifts, 0, 0, (halves[number] - lowest) ** 2))
    pairs = networkx.min_weight_matching(graph)
    boards = sorted(
        (seated(*each) for each in pairs if _BYE not in each),
        key=lambda sides: (
            -max(map(halves.__getitem__, sides)),
            -sum(map(halves.__getitem__, sides)),
            min(sides),
        ),
    )
    return (*boards, *((max(each),) for each in pairs if _BYE in each))


def _is_played(mark: Mark) -> bool:
    return mark.kind in ("won", "drawn", "lost") and not mark.forfeit


def _excess(colours: list[int]) -> int:
    """FIDE allows a colour twice running, and twice more often than the other."""
    return max(0, abs(sum(colours)) - 2) + (abs(sum(colours[-3:])) == 3)


def _weight(*faults: int) -> int:
    """The worst kind comes first."""
    weight = 0
    for fault in faults:
        weight = weight * _OUTWEIGHS + fault
    return weight
