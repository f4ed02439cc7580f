"""The round robin: Berger's tables, and its tie-breaks."""

from msgspec.structs import replace

from classique.engine.tournaments import sheets
from classique.engine.tournaments.book import Book
from classique.engine.tournaments.facts import Pairing
from classique.engine.tournaments.sheets import Score, total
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


def pairings(entrants: int, round: int) -> list[Pairing]:
    """The second cycle repeats the first with the colours swapped. A bye comes last."""
    size = entrants + entrants % 2
    cycle, within = divmod(round - 1, size - 1)
    pairs = (pair[::-1] if cycle else pair for pair in berger(size, within + 1))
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
    found = {}
    for number, sheet in marks.items():
        against = [(mark.points, points[mark.opponent]) for mark in sheet if mark.opponent in points]
        tiebreaks = {
            "direct": total(scored for scored, theirs in against if theirs == points[number]),
            "sonneborn_berger": total(scored * theirs for scored, theirs in against),
        }
        found[number] = Score(points[number], tiebreaks, sheet, (points[number], *tiebreaks.values()))
    return found
