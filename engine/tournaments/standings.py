"""The standings, worked out afresh from the games by the tournament's system."""

from typing import NamedTuple

from classique.engine.tournaments import arena, knockout, round_robin, swiss
from classique.engine.tournaments.book import Book
from classique.engine.tournaments.sheets import Points
from classique.protocol.tournaments import Mark

_SCORES = {
    "arena": arena.scores,
    "swiss": swiss.scores,
    "round_robin": round_robin.scores,
    "knockout": knockout.scores,
}


class Line(NamedTuple):
    rank: int
    number: int
    points: Points
    tiebreaks: dict[str, Points]
    sheet: list[Mark]


def standings(book: Book) -> list[Line]:
    """Best first. Until there is a game, they go by rating and share no rank."""
    scores, lines = _SCORES[book.settings.system](book), list[Line]()
    if book.state.began is None:
        order = sorted(scores, key=book.rating, reverse=True)
    else:
        order = sorted(scores, key=lambda number: scores[number].order, reverse=True)
    for place, number in enumerate(order, 1):
        score = scores[number]
        tied = book.games and lines and scores[lines[-1].number].order == score.order
        lines.append(
            Line(lines[-1].rank if tied else place, number, score.points, score.tiebreaks, score.sheet)
        )
    return lines
