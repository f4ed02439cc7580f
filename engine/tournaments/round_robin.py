"""The round robin: Berger's tables, and its tie-breaks."""

from msgspec.structs import replace

from classique.engine.tournaments import sheets
from classique.engine.tournaments.book import Book
from classique.engine.tournaments.facts import Pairing
from classique.engine.tournaments.sheets import Points, Score, total
from classique.protocol.tournaments import Mark


def rounds_for(entrants: int, double: bool) -> int:
    return (entrants - 1 + entrants % 2) * (1 + double) if entrants > 1 else 0


def berger(size: int, round: int) -> list[tuple[int, int]]:
    """One round for an even number, with White first."""
    circle = size - 1
    pivot = (round - 1) * (size // 2) % circle
    first = (pivot + 1, size) if round % 2 else (size, pivot + 1)
    return [
        first,
        *(((pivot + away) % circle + 1, (pivot - away) % circle + 1) for away in range(1, size // 2)),
    ]


def swaps_rounds(book: Book) -> bool:
    """A double one swaps its first cycle's last two rounds, so that nobody has a colour thrice running.

    One that a release before 0.3.0 has taken that far goes on in the plain order.
    """
    size = len(book.entrants) + len(book.entrants) % 2
    if not book.settings.double or size < 4:
        return False
    return berger(size, size - 2)[-1] not in (game.sides for game in book.round(size - 2))


def pairings(book: Book, round: int) -> list[Pairing]:
    """The second cycle has the colours swapped. A bye comes last."""
    entrants = len(book.entrants)
    size = entrants + entrants % 2
    cycle, within = divmod(round - 1, size - 1)
    table = 2 * size - 3 - round if round in (size - 2, size - 1) and swaps_rounds(book) else within + 1
    pairs = (pair[::-1] if cycle else pair for pair in berger(size, table))
    boards = sorted(
        (tuple(each for each in pair if each <= entrants) for pair in pairs), key=len, reverse=True
    )
    return [Pairing(round, board, sides) for board, sides in enumerate(boards, 1)]


def is_struck(book: Book, number: int) -> bool:
    """Whether they have left before half of their games. Coming back undoes it."""
    if book.is_present(number):
        return False
    marks = (mark for mark in sheets.sheet(book, number) if sheets.has_result(mark))
    played = sum(not (mark.forfeit and mark.kind == "lost") for mark in marks)
    return 2 * played < (len(book.entrants) - 1) * (1 + book.settings.double)


def scores(book: Book) -> dict[int, Score]:
    struck = {number for number in book.everybody() if is_struck(book, number)}

    def counted(mark: Mark) -> Mark:
        return replace(mark, kind="void", points=0) if mark.opponent in struck else mark

    marks = {
        each: list(map(counted, sheets.sheet(book, each))) for each in book.everybody() if each not in struck
    }
    points = {number: total(mark.points for mark in sheet) for number, sheet in marks.items()}
    direct = _direct_encounters(marks, points)
    found = {}
    for number, sheet in marks.items():
        against = (mark.points * points[mark.opponent] for mark in sheet if mark.opponent in points)
        tiebreaks = {name: each[number] for name, each in direct.items()} | {
            "sonneborn_berger": total(against)
        }
        found[number] = Score(points[number], tiebreaks, sheet, (points[number], *tiebreaks.values()))
    return found


def _direct_encounters(
    marks: dict[int, list[Mark]], points: dict[int, Points]
) -> dict[str, dict[int, Points]]:
    """The points among the tied, and then again among those still tied, for as long as that parts anybody."""
    found: dict[str, dict[int, Points]] = {}
    level: dict[int, object] = dict(points)
    while True:
        scored = {
            number: total(mark.points for mark in sheet if level.get(mark.opponent or 0) == level[number])
            for number, sheet in marks.items()
        }
        groups, level = (
            len(set(level.values())),
            {number: (level[number], scored[number]) for number in marks},
        )
        if found and len(set(level.values())) == groups:
            return found
        found[f"direct_{len(found) + 1}" if found else "direct"] = scored
