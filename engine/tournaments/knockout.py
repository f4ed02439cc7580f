"""The knockout: its seeded bracket, its replays, and how far each entrant has come."""

from msgspec.structs import replace

from classique.engine.tournaments import sheets
from classique.engine.tournaments.book import Book, Game
from classique.engine.tournaments.facts import Outcome, Pairing
from classique.engine.tournaments.sheets import Score, total

DECIDER = 3
"""The game of a tie in which a draw is enough for the second side."""


def rounds_for(entrants: int) -> int:
    return max(entrants - 1, 0).bit_length()


def seeding(rounds: int) -> list[int]:
    """The bracket from top to bottom. The first two meet, then the next two, and so on."""
    seeds = [1]
    for _ in range(rounds):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) + 1 - seed)]
    return seeds


def pairings(book: Book, round: int) -> list[Pairing]:
    """The better seed has seat 0 in odd rounds."""
    if round == 1:
        seeds = seeding(rounds_for(len(book.entrants)))
        slots = {place: seed for place, seed in enumerate(seeds, 1) if seed <= len(book.entrants)}
    else:
        slots = {
            board: won for board, game in _last_games(book, round - 1).items() if (won := _through(game))
        }
    boards: dict[int, list[int]] = {}
    for place, number in sorted(slots.items()):
        boards.setdefault((place + 1) // 2, []).append(number)
    return [
        Pairing(round, board, tuple(sorted(both, reverse=not round % 2))) for board, both in boards.items()
    ]


def replays(book: Book) -> list[Pairing]:
    drawn = (game.pairing for game in _last_games(book, book.state.round).values() if _needs_replay(game))
    return [Pairing(each.round, each.board, each.sides[::-1], leg=each.leg + 1) for each in drawn]


def is_out(book: Book, number: int) -> bool:
    last = book.games_of(number)[-1:]
    return any(game.outcome and not _needs_replay(game) and _through(game) != number for game in last)


def can_change(book: Book, game: Game, outcome: Outcome | None) -> bool:
    """Whether the result can be overruled without undoing a later pairing."""
    changed = replace(game, outcome=outcome)
    if (
        game.outcome
        and outcome
        and (_through(game), _needs_replay(game)) == (_through(changed), _needs_replay(changed))
    ):
        return True
    is_last = all(book.entrant(number).games[-1] == game.index for number in game.sides)
    return (
        is_last
        and game.pairing.round == book.state.round
        and not (book.state.ending and _needs_replay(changed))
    )


def scores(book: Book) -> dict[int, Score]:
    found = {}
    for number in book.everybody():
        sheet, last = sheets.sheet(book, number), book.games_of(number)[-1:]
        reached = sum(game.pairing.round + (_through(game) == number) for game in last)
        points = total(mark.points for mark in sheet)
        found[number] = Score(points, {"reached": reached}, sheet, (reached,))
    return found


def _last_games(book: Book, round: int) -> dict[int, Game]:
    return {game.pairing.board: game for game in book.round(round)}


def _is_drawn(game: Game) -> bool:
    return game.outcome is not None and game.outcome.winner is None and not game.outcome.forfeit


def _needs_replay(game: Game) -> bool:
    return _is_drawn(game) and game.pairing.leg < DECIDER


def _through(game: Game) -> int | None:
    """The entrant whom this game sends to the next round."""
    if game.outcome and game.outcome.winner is not None:
        return game.sides[game.outcome.winner]
    return game.sides[1] if _is_drawn(game) and not _needs_replay(game) else None
