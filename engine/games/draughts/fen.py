"""Positions as PDN writes them: `W:W31,K32:B1-20`."""

import re

from classique.engine.games.draughts.board import Board
from classique.engine.games.draughts.grid import Grid, each
from classique.engine.games.draughts.variants import Variant
from classique.engine.refusals import BadRequest, quoted

_PIECES = re.compile(r"(k?)([a-z]?[0-9]+)(?:-k?([0-9]+))?")
# lidraughts adds its own counts of half-moves and moves.
_COUNTER = re.compile(r"[hf][0-9]+")
_COLOURS = {"w": "white", "b": "black"}


def opening(variant: Variant) -> Board:
    rows, home = variant.grid.rows, variant.home_rows
    return Board(sum(rows[-home:]), sum(rows[:home]), 0, variant.white_starts)


def write(grid: Grid, board: Board) -> str:
    white, black, kings = board.white, board.black, board.kings
    whites: list[str] = []
    blacks: list[str] = []
    for square, name in grid.names.items():
        if square & white:
            whites.append("K" + name if square & kings else name)
        elif square & black:
            blacks.append("K" + name if square & kings else name)
    return f"{'W' if board.white_to_move else 'B'}:W{','.join(whites)}:B{','.join(blacks)}"


def read(variant: Variant, text: str) -> Board:
    """Raises BadRequest with the cause. The position need not be reachable by play."""
    # A space between two squares must not join them into one.
    text = re.sub(r"(?<=[0-9]) (?=[0-9a-z])", ",", text.lower()).replace(" ", "").rstrip(".:")
    turn, *lists = [part for part in text.split(":") if not _COUNTER.fullmatch(part)] or [""]
    if turn not in _COLOURS or sorted(part[:1] for part in lists) != ["b", "w"]:
        raise BadRequest(
            "draughts.fen_unreadable",
            "a PDN FEN gives the side to move, then White's and Black's pieces, as in W:W21,K22:B9-12",
        )
    grid, sides, kings = variant.grid, {"w": 0, "b": 0}, 0
    for part in lists:
        for word in filter(None, part[1:].split(",")):
            squares, crowned = _squares(grid, word)
            if twice := squares & (sides["w"] | sides["b"]):
                raise BadRequest(
                    "draughts.shared_square",
                    "two pieces stand on {square}",
                    square=grid.names[next(each(twice))],
                )
            sides[part[0]] |= squares
            kings |= squares if crowned else 0
    most = opening(variant).white.bit_count()
    for colour, last_row in (("w", grid.rows[0]), ("b", grid.rows[-1])):
        if sides[colour].bit_count() > most:
            raise BadRequest(
                "draughts.too_many_pieces",
                "{colour} has more than {most} pieces",
                colour=_COLOURS[colour],
                most=most,
            )
        if uncrowned := sides[colour] & last_row & ~kings:
            name = grid.names[next(each(uncrowned))]
            raise BadRequest(
                "draughts.uncrowned",
                "the man on {square} stands on its crowning row; a king is written K{square}",
                square=name,
            )
        if not sides[colour]:
            raise BadRequest("position.over", "the game is already over")
    return Board(sides["w"], sides["b"], kings, turn == "w")


def _squares(grid: Grid, word: str) -> tuple[int, bool]:
    """The squares of one square or range, and whether kings stand on them."""
    parts = _PIECES.fullmatch(word)
    if not parts or (parts[3] and not parts[2].isdecimal()):
        raise BadRequest(
            "draughts.bad_square", "{text} is not a square or a range of numbered squares", text=quoted(word)
        )
    first, last = (grid.find(name) for name in (parts[2], parts[3] or parts[2]))
    if not first or not last:
        raise BadRequest(
            "draughts.no_square",
            "there is no dark square {text}: the squares are {span}",
            text=quoted(parts[3] if first else parts[2]),
            span=grid.span,
        )
    if first > last:
        raise BadRequest("draughts.bad_range", "the range {text} runs backwards", text=quoted(word))
    return (2 * last - first) & grid.all, bool(parts[1])
