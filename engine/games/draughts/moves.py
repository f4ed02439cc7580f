"""The one move generator of all variants."""

from collections.abc import Iterator

from classique.engine.games.draughts.board import Board, Move
from classique.engine.games.draughts.grid import each
from classique.engine.games.draughts.variants import Variant

Hop = tuple[int, int, bool, "Onward"]
"""The piece jumped, the landing square, whether the jumper is now a king, and what follows."""
Onward = tuple[int, list[Hop]]
"""The most pieces that can still be taken, and the hops to choose from."""


def legal_moves(variant: Variant, board: Board) -> list[Move]:
    return captures(variant, board) or steps(variant, board)


def can_move(variant: Variant, board: Board) -> bool:
    empty = variant.grid.all & ~(board.white | board.black)
    up, down = board.own, board.own & board.kings
    if not board.white_to_move:
        up, down = down, up
    free = any((up >> shift | down << shift) & empty for shift in variant.grid.shifts)
    return free or bool(capturers(variant, board))


def steps(variant: Variant, board: Board, starts: int = -1) -> list[Move]:
    """The moves that take nothing."""
    occupied, last_row, moves = board.white | board.black, crowning_row(variant, board), []
    for start in each(board.own & starts):
        king, rays = bool(start & board.kings), variant.grid.rays[start]
        for ray in rays if king else rays[:2] if board.white_to_move else rays[2:]:
            for end in ray if king and variant.kings_fly else ray[:1]:
                if end & occupied:
                    break
                moves.append(Move((start, end), 0, king or bool(end & last_row)))
    return moves


def capturers(variant: Variant, board: Board) -> int:
    """The squares of the pieces that can take something."""
    own, other = board.own, board.other
    empty, kings = variant.grid.all & ~(own | other), own & board.kings
    up = own if variant.men_capture_backward or board.white_to_move else kings
    down = own if variant.men_capture_backward or not board.white_to_move else kings
    found = 0
    for shift in variant.grid.shifts:
        below, above = (empty << shift & other) << shift, (empty >> shift & other) >> shift
        found |= below & up | above & down
        while kings and variant.kings_fly and (below or above):
            below, above = (below & empty) << shift, (above & empty) >> shift
            found |= (below | above) & kings
    return found


def captures(variant: Variant, board: Board) -> list[Move]:
    """Each path of landing squares that the rules allow."""
    starts = capturers(variant, board)
    found = [(start, _Hunt(variant, board, start).begin()) for start in each(starts)]
    most = max((onward[0] for _, onward in found), default=0)
    last_row = crowning_row(variant, board)
    return [
        move
        for start, (count, hops) in found
        if count == most or not variant.most_pieces
        for move in _paths((start,), 0, hops, last_row)
    ]


def crowning_row(variant: Variant, board: Board) -> int:
    return variant.grid.rows[0 if board.white_to_move else -1]


def _paths(path: tuple[int, ...], taken: int, hops: list[Hop], last_row: int) -> Iterator[Move]:
    for victim, landing, king, (_, further) in hops:
        if further:
            yield from _paths((*path, landing), taken | victim, further, last_row)
        else:
            yield Move((*path, landing), taken | victim, king or bool(landing & last_row))


class _Hunt:
    """The captures of one piece.

    A king in a crowd reaches the same square with the same pieces taken by very many paths. Each such
    state is searched once, and only paths that end as legal moves are ever written out.
    """

    def __init__(self, variant: Variant, board: Board, start: int) -> None:
        self._variant, self._board, self._start = variant, board, start
        self._rays, self._other = variant.grid.rays, board.other
        # Captured pieces stay until the move ends, but the hunter's own square is free.
        self._occupied = (board.white | board.black) ^ start
        self._crowns = crowning_row(variant, board) if variant.crowned_in_passing else 0
        self._known: dict[tuple[int, int, bool], Onward] = {}

    def begin(self) -> Onward:
        return self._from(self._start, 0, bool(self._start & self._board.kings))

    def _from(self, square: int, taken: int, king: bool) -> Onward:
        if known := self._known.get((square, taken, king)):
            return known
        variant, occupied, rays = self._variant, self._occupied, self._rays[square]
        flies = king and variant.kings_fly
        if not king and not variant.men_capture_backward:
            rays = rays[:2] if self._board.white_to_move else rays[2:]
        most, hops = 0, []
        for ray in rays:
            beyond = iter(ray)
            victim = next(beyond, 0)
            while flies and victim and not victim & occupied:
                victim = next(beyond, 0)
            if not victim & self._other & ~taken:
                continue
            landings: list[Hop] = []
            for landing in beyond:
                if landing & occupied:
                    break
                crowned = king or bool(landing & self._crowns)
                onward = self._from(landing, taken | victim, crowned)
                landings.append((victim, landing, crowned, onward))
                most = max(most, onward[0] + 1)
                if not flies:
                    break
            # A king that can go on capturing must land where it can.
            hops += [hop for hop in landings if hop[3][0]] or landings
        if variant.most_pieces:
            hops = [hop for hop in hops if hop[3][0] + 1 == most]
        self._known[square, taken, king] = most, hops
        return most, hops
