"""The standings, worked out afresh from the games by the tournament's system."""

from typing import NamedTuple

from classique.engine.tournaments import arena, knockout, round_robin, swiss
from classique.engine.tournaments.book import Book
from classique.engine.tournaments.sheets import Points, Score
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
    placed: bool = True
    """One who was expelled comes after all others, and has no place."""


def standings(book: Book) -> list[Line]:
    """Best first. Until there is a game, they go by rating and share no rank."""
    scores, lines = _SCORES[book.settings.system](book), list[Line]()
    merits = {number: _merit(book, number, score) for number, score in scores.items()}
    for place, number in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1):
        score, (placed, _) = scores[number], merits[number]
        tied = book.games and lines and merits[lines[-1].number] == merits[number]
        rank = lines[-1].rank if tied else place
        lines.append(Line(rank, number, score.points, score.tiebreaks, score.sheet, placed))
    return lines


def _merit(book: Book, number: int, score: Score) -> tuple[bool, tuple[Points, ...]]:
    """Whether they have a place, and what ranks them. Places once given outlast a change of rules."""
    entrant = book.entrant(number)
    if book.state.began is None:
        return True, (book.rating(number),)
    if given := book.state.places.get(entrant.players[0]):
        return True, (-given[0],)
    return entrant.standing != "expelled", score.order
