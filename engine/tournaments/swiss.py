"""The Swiss system's points and tie-breaks, by FIDE's rules of March 2026. Its pairing is gacrux's."""

from classique.engine.tournaments import sheets
from classique.engine.tournaments.book import Book
from classique.engine.tournaments.sheets import Points, Score, total
from classique.protocol.tournaments import Mark


def most_rounds(entrants: int) -> int:
    """After these, everybody has met everybody."""
    return entrants - 1 + entrants % 2


def called(book: Book) -> dict[int, list[Mark]]:
    """The marks of those who are to be paired."""
    return {number: _sheet(book, number) for number in book.state.called}


def scores(book: Book) -> dict[int, Score]:
    return scores_of({number: _sheet(book, number) for number in book.everybody()}, book.state.round)


def scores_of(marks: dict[int, list[Mark]], rounds: int) -> dict[int, Score]:
    """From each entrant's marks, after so many rounds."""
    over = {number: [mark for mark in sheet if mark.kind != "playing"] for number, sheet in marks.items()}
    adjusted = {number: _for_opponents(sheet) for number, sheet in over.items()}
    found = {}
    for number, sheet in over.items():
        points = total(mark.points for mark in sheet)
        worths = [(_worth(mark, points, adjusted, rounds), mark) for mark in sheet]
        buchholz = total(worth for worth, _ in worths)
        given_up = [worth for worth, mark in worths if _is_voluntary(mark)]
        cut = min(given_up or [worth for worth, _ in worths], default=0)
        tiebreaks = {
            "buchholz_cut1": total((buchholz, -cut)),
            "buchholz": buchholz,
            "sonneborn_berger": total(worth * mark.points for worth, mark in worths),
        }
        found[number] = Score(points, tiebreaks, marks[number], (points, *tiebreaks.values()))
    return found


def _sheet(book: Book, number: int) -> list[Mark]:
    marks = sheets.sheet(book, number)
    missed = set(range(1, book.state.round + 1)) - {game.pairing.round for game in book.games_of(number)}
    return sorted((*marks, *(Mark(round=each, kind="absent", points=0) for each in missed)), key=_round)


def _round(mark: Mark) -> int:
    return mark.round


def _is_absence(mark: Mark) -> bool:
    return mark.kind in ("absent", "void")


def _is_voluntary(mark: Mark) -> bool:
    return _is_absence(mark) or (mark.forfeit and mark.kind == "lost")


def _for_opponents(sheet: list[Mark]) -> Points:
    """Somebody who has left is taken to have drawn the rounds that they stayed away from."""
    score, left = 0.0, True
    for mark in reversed(sheet):
        left = left and _is_voluntary(mark)
        score += 0.5 if left and _is_absence(mark) else mark.points
    return score


def _worth(mark: Mark, own: Points, adjusted: dict[int, Points], rounds: int) -> Points:
    if mark.opponent is None or _is_absence(mark):
        return min(own, rounds / 2)
    return min(own, adjusted[mark.opponent]) if mark.forfeit else adjusted[mark.opponent]
