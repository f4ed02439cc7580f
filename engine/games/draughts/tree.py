"""Draughts as our search sees it: the moves, and what a position is worth."""

from collections.abc import Hashable

from classique.engine.games.draughts import moves
from classique.engine.games.draughts.board import Board, Move
from classique.engine.games.draughts.grid import each
from classique.engine.games.draughts.variants import Variant

_MAN = 100


class DraughtsTree:
    def __init__(self, variant: Variant, board: Board) -> None:
        self._variant, self._boards = variant, [board]
        self._king = 300 if variant.kings_fly else 150
        rows = variant.grid.rows
        self._sides = sum(square for square in variant.grid.numbered if not all(variant.grid.rays[square]))
        self._rows = {True: rows[::-1], False: rows}
        self._spots = variant.grid.spots

    def moves(self) -> list[Move]:
        return distinct(moves.legal_moves(self._variant, self._boards[-1]))

    def forcing(self) -> tuple[list[Move], bool]:
        board = self._boards[-1]
        captures = moves.captures(self._variant, board)
        return distinct(captures), bool(captures) or not moves.can_move(self._variant, board)

    def make(self, move: Move) -> None:
        self._boards.append(self._boards[-1].after(move))

    def unmake(self) -> None:
        self._boards.pop()

    def key(self) -> Hashable:
        return self._boards[-1]

    def is_lost(self) -> bool:
        return True

    def value(self) -> int:
        board = self._boards[-1]
        own, other = (
            self._worth(board.own, board.white_to_move),
            self._worth(board.other, not board.white_to_move),
        )
        # The side that is ahead gains by trading, and a king that cannot fly has to give chase.
        lead = (own - other) * 400 // (own + other + 200)
        if not self._variant.kings_fly and abs(own - other) > _MAN:
            hunters, prey = (board.own, board.other) if own > other else (board.other, board.own)
            lead += self._distance(hunters & board.kings, prey) * (-2 if own > other else 2)
        return own - other + lead

    def _worth(self, pieces: int, white: bool) -> int:
        kings = pieces & self._boards[-1].kings
        men, rows = pieces ^ kings, self._rows[white]
        worth = _MAN * men.bit_count() + self._king * kings.bit_count() - 4 * (men & self._sides).bit_count()
        return (
            worth
            + 14 * (men & rows[0]).bit_count()
            + sum(2 * far * (men & row).bit_count() for far, row in enumerate(rows))
        )

    def _distance(self, hunters: int, prey: int) -> int:
        targets = [self._spots[square] for square in each(prey)]
        return sum(
            min((max(abs(x - u), abs(y - v)) for u, v in targets), default=0)
            for x, y in map(self._spots.__getitem__, each(hunters))
        )


class EndgameTree(DraughtsTree):
    """It also knows the endings in which more pieces do not win, and remembers what it has counted."""

    def __init__(self, variant: Variant, board: Board) -> None:
        super().__init__(variant, board)
        self._worths: dict[tuple[int, int, bool], int] = {}
        self._fewest_to_win = 4 if len(variant.grid.rows) > 8 else 3

    def value(self) -> int:
        board, value = self._boards[-1], super().value()
        if board.kings and self._variant.kings_fly:
            ahead, behind = (board.own, board.other) if value > 0 else (board.other, board.own)
            if kings := behind & board.kings:
                # On the small board, three catch a king only if it is off the long diagonal.
                needed = 4 if kings & self._variant.grid.long_diagonal else self._fewest_to_win
                return int(value / 8) if ahead.bit_count() < needed else value
        return value

    def _worth(self, pieces: int, white: bool) -> int:
        key = pieces, pieces & self._boards[-1].kings, white
        if (worth := self._worths.get(key)) is None:
            worth = self._worths[key] = super()._worth(pieces, white)
        return worth


def effect(move: Move) -> Hashable:
    return move.path[0], move.path[-1], move.taken, move.king


def distinct(paths: list[Move]) -> list[Move]:
    """One path of those that leave the same position."""
    if len(paths) < 2 or not paths[0].taken:
        return paths
    return list({effect(move): move for move in paths}.values())
