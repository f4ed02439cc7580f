"""The computer's draughts."""

from collections.abc import Hashable

from classique.engine.games.draughts import fen, moves
from classique.engine.games.draughts.board import Board, Move
from classique.engine.games.draughts.grid import each
from classique.engine.games.draughts.state import State
from classique.engine.games.draughts.variants import VARIANTS, Variant
from classique.engine.search import Search
from classique.engine.thinking import Mind, Situation
from classique.protocol.levels import BEGINNER, CLUB, EASY, MASTER, MEDIUM, STRONG

_DEPTH_AND_BLUR = {
    BEGINNER: (1, 1200),
    EASY: (1, 250),
    MEDIUM: (3, 30),
    CLUB: (5, 15),
    STRONG: (40, 3),
    MASTER: (40, 1),
}
_MAN = 100


def choose(situation: Situation, mind: Mind) -> str:
    variant = VARIANTS[situation.table.variant]
    state = State.of(situation.table.variant, fen.read(variant, situation.view["fen"]))
    seen: set[Hashable] = {fen.read(variant, event["view"]["fen"]) for event in situation.past}
    return state.write(
        Search(_Tree(variant, state.board), mind, seen).choose(*_DEPTH_AND_BLUR[situation.level])
    )


class _Tree:
    def __init__(self, variant: Variant, board: Board) -> None:
        self._variant, self._boards = variant, [board]
        self._king = 300 if variant.kings_fly else 150
        rows = variant.grid.rows
        self._sides = sum(square for square in variant.grid.numbered if not all(variant.grid.rays[square]))
        self._rows = {True: rows[::-1], False: rows}
        self._spots = variant.grid.spots

    def moves(self) -> list[Move]:
        return _distinct(moves.legal_moves(self._variant, self._boards[-1]))

    def forcing(self) -> tuple[list[Move], bool]:
        board = self._boards[-1]
        captures = moves.captures(self._variant, board)
        return _distinct(captures), bool(captures) or not moves.can_move(self._variant, board)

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


def _distinct(paths: list[Move]) -> list[Move]:
    if len(paths) < 2 or not paths[0].taken:
        return paths
    return list({(move.path[0], move.path[-1], move.taken, move.king): move for move in paths}.values())
