"""An entrant's results, one mark for each game, before any system has had its say."""

from collections.abc import Iterable
from typing import NamedTuple

from classique.engine.tournaments.book import Book, Game
from classique.protocol.tournaments import Mark, MarkKind

Points = int | float
_POINTS: dict[MarkKind, Points] = {"won": 1, "drawn": 0.5}


class Score(NamedTuple):
    """What a system makes of one entrant's games."""

    points: Points
    tiebreaks: dict[str, Points]
    sheet: list[Mark]
    order: tuple[Points, ...]
    """Higher is better, and equal ones share a rank."""


def sheet(book: Book, number: int) -> list[Mark]:
    return [mark(book, game, number) for game in book.games_of(number) if not game.is_new]


def mark(book: Book, game: Game, number: int) -> Mark:
    round, outcome, side = game.pairing.round, game.outcome, game.sides.index(number)
    if len(game.sides) == 1:
        return Mark(round=round, kind="bye", points=int(book.settings.system == "swiss"))
    kind: MarkKind
    if outcome is None:
        kind = "void" if book.state.ending else "playing"
    elif outcome.winner is None and not outcome.forfeit:
        kind = "drawn"
    else:
        kind = "won" if outcome.winner == side else "lost"
    return Mark(
        round=round,
        kind=kind,
        points=_POINTS.get(kind, 0),
        opponent=game.sides[1 - side],
        side=side,
        room=book.room_of(game),
        forfeit=outcome is not None and outcome.forfeit,
        overruled=outcome is not None and outcome.overruled,
        berserk=outcome is not None and side in outcome.berserk,
    )


def has_result(mark: Mark) -> bool:
    return mark.kind in ("won", "drawn", "lost")


def total(values: Iterable[Points]) -> Points:
    """Whole where it can be, so that it is written without a fraction."""
    value = sum(values)
    return int(value) if value % 1 == 0 else value
