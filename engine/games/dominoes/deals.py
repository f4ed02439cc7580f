"""Who gets which tiles, and who leads."""

from collections.abc import Sequence

from msgspec.structs import replace

from classique.engine.games.dominoes.state import State
from classique.engine.games.dominoes.tiles import SHUFFLE, Tiles, rank, shuffled
from classique.engine.table import Table


def first_bounds(table: Table) -> tuple[int, ...]:
    return SHUFFLE if table.options["opening"] == "keep" else SHUFFLE * 2


def first_deal(table: Table, numbers: Sequence[int]) -> State:
    """Each seat draws a tile for the lead, and keeps it or puts it back."""
    seats, teams = int(table.options["players"]), bool(table.options["teams"])
    tiles, size = shuffled(numbers[: len(SHUFFLE)]), _hand_size(seats, teams)
    starter = max(range(seats), key=lambda seat: rank(tiles[seat]))
    if table.options["opening"] == "keep":
        fills, stock = _dealt(tiles[seats:], seats, size - 1)
        hands = tuple(fill if seat == starter else (tiles[seat], *fill) for seat, fill in enumerate(fills))
        line: Tiles = (tiles[starter],)
    else:
        (hands, stock), line = _dealt(shuffled(numbers[len(SHUFFLE) :]), seats, size), ()
    draws, points, turn = table.variant == "draw", int(table.options["points"]), (starter + len(line)) % seats
    return State(draws, points, teams, hands, stock, (0,) * seats, starter, turn, line).settled()


def next_deal(state: State, numbers: Sequence[int]) -> State:
    seats = len(state.hands)
    hands, stock = _dealt(shuffled(numbers), seats, _hand_size(seats, state.teams))
    return replace(state, hands=hands, stock=stock, turn=state.starter, line=(), phase="play", winners=())


def _hand_size(seats: int, teams: bool) -> int:
    return 7 if seats == 2 or teams else 5


def _dealt(tiles: Tiles, seats: int, size: int) -> tuple[tuple[Tiles, ...], Tiles]:
    return tuple(tiles[seat * size : (seat + 1) * size] for seat in range(seats)), tiles[seats * size :]
