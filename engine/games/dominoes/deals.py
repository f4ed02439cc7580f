"""Who gets which tiles, and who leads."""

from collections.abc import Sequence

from msgspec.structs import replace

from classique.engine.games.dominoes import kozel
from classique.engine.games.dominoes.state import State
from classique.engine.games.dominoes.tiles import SHUFFLE, Tiles, rank, shuffled
from classique.engine.table import Table


def first_bounds(table: Table) -> tuple[int, ...]:
    return SHUFFLE * 2 if table.options.get("opening") == "draw" else SHUFFLE


def first_deal(table: Table, numbers: Sequence[int]) -> State:
    seats, teams = int(table.options["players"]), bool(table.options["teams"])
    penalties = kozel.penalties_of(table.options) if table.variant == "kozel" else None
    tiles = shuffled(numbers[: len(SHUFFLE)])
    line: Tiles
    if penalties:
        hands, stock = _dealt(tiles, seats, kozel.HAND_SIZE)
        lead = next(tile for tile in kozel.LEADS if tile not in stock)
        starter, line = tiles.index(lead) // kozel.HAND_SIZE, (lead,)
        hands = tuple(tuple(tile for tile in hand if tile != lead) for hand in hands)
    else:
        hands, stock, starter, line = _by_lot(tiles, numbers[len(SHUFFLE) :], seats, _hand_size(seats, teams))
    draws, points, turn = (
        table.variant != "block",
        int(table.options["points"]),
        (starter + len(line)) % seats,
    )
    score = (0,) * seats
    return State(
        draws, points, teams, hands, stock, score, starter, turn, line, penalties=penalties
    ).settled()


def next_deal(state: State, numbers: Sequence[int]) -> State:
    seats = len(state.hands)
    size = kozel.HAND_SIZE if state.penalties else _hand_size(seats, state.teams)
    hands, stock = _dealt(shuffled(numbers), seats, size)
    return replace(state, hands=hands, stock=stock, turn=state.starter, line=(), phase="play", winners=())


def _by_lot(
    tiles: Tiles, again: Sequence[int], seats: int, size: int
) -> tuple[tuple[Tiles, ...], Tiles, int, Tiles]:
    """The hands, the stock, the leader and the line.

    Each seat draws a tile for the lead. It keeps that, unless there are numbers to shuffle `again`.
    """
    starter = max(range(seats), key=lambda seat: rank(tiles[seat]))
    if again:
        return *_dealt(shuffled(again), seats, size), starter, ()
    fills, stock = _dealt(tiles[seats:], seats, size - 1)
    hands = tuple(fill if seat == starter else (tiles[seat], *fill) for seat, fill in enumerate(fills))
    return hands, stock, starter, (tiles[starter],)


def _hand_size(seats: int, teams: bool) -> int:
    return 7 if seats == 2 or teams else 5


def _dealt(tiles: Tiles, seats: int, size: int) -> tuple[tuple[Tiles, ...], Tiles]:
    return tuple(tiles[seat * size : (seat + 1) * size] for seat in range(seats)), tiles[seats * size :]
