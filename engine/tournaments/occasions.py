"""What a game's file says of its tournament."""

from classique.engine.formats.record import Occasion
from classique.engine.tournaments import knockout, round_robin
from classique.engine.tournaments.book import Book, Game


def occasion(book: Book, game: Game, was_played: bool) -> Occasion:
    """`was_played` is the room's word. A board may have been forfeited while its room was being opened."""
    pairing, outcome, ruling = game.pairing, game.outcome, None
    counts = not (outcome.forfeit and was_played) if outcome else not (book.state.ending or game.dropped)
    if book.settings.system == "round_robin" and any(
        round_robin.is_struck(book, each) for each in game.sides
    ):
        counts = False
    if outcome and outcome.overruled:
        ruling = () if outcome.winner is None else tuple(range(outcome.winner, 2 * book.settings.team, 2))
    decider = pairing.leg == knockout.DECIDER
    return Occasion(book.settings.name, pairing.round, pairing.board, pairing.leg, decider, ruling, counts)
