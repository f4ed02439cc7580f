"""An alpha-beta search for games of two seats without luck. It deepens until the time is up."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from typing import Generic, Protocol, TypeVar

from classique.engine.thinking import Mind

M = TypeVar("M")
WIN = 100_000
DEEPEST = 40


class Tree(Protocol[M]):
    """A position that moves are made in and unmade. Values are for the side to move."""

    def moves(self) -> list[M]:
        """The likeliest first."""

    def forcing(self) -> tuple[list[M], bool]:
        """The moves to look at beyond the horizon, and whether the side must play one of them."""

    def make(self, move: M) -> None: ...

    def unmake(self) -> None: ...

    def key(self) -> Hashable: ...

    def value(self) -> int: ...

    def is_lost(self) -> bool:
        """Asked when there is no move: if not lost, it is drawn."""


class TimeIsUp(Exception):
    pass


class Search(Generic[M]):
    def __init__(self, tree: Tree[M], mind: Mind, seen: set[Hashable]) -> None:
        """A position in `seen` counts as a draw, so that a side that is ahead keeps making progress."""
        self._tree, self._mind, self._seen = tree, mind, seen
        self._best: dict[Hashable, M] = {}

    def choose(self, depth: int = DEEPEST, blur: int = 1) -> M:
        """Each move's value is off by up to `blur`, which is what makes a low level err."""
        errors = [(move, int(self._mind.whim() * blur)) for move in self._tree.moves()]
        # A first look is never cut short, so that even a hurried move is a sensible one.
        errors.sort(key=lambda each: -self._glance(each[0]) - each[1])
        with suppress(TimeIsUp):
            for plies in range(1, depth + 1):
                best = -2 * WIN
                for index, (move, error) in enumerate(list(errors)):
                    if (value := self._try(move, plies - 1, best - error, 2 * WIN, 1) + error) > best:
                        best = value
                        errors.insert(0, errors.pop(index))
                if abs(best) > WIN // 2:
                    break
        return errors[0][0]

    def _glance(self, move: M) -> int:
        self._tree.make(move)
        value = -self._tree.value()
        self._tree.unmake()
        return value

    def _try(self, move: M, depth: int, alpha: int, beta: int, ply: int) -> int:
        self._tree.make(move)
        try:
            return -self._value(depth, -beta, -alpha, ply)
        finally:
            self._tree.unmake()

    def _value(self, depth: int, alpha: int, beta: int, ply: int) -> int:
        if self._mind.seconds_left() <= 0:
            raise TimeIsUp
        tree, best = self._tree, -2 * WIN
        key = tree.key() if depth >= 0 else None
        if key in self._seen:
            return 0
        moves, forced = (tree.moves(), True) if depth > 0 else tree.forcing()
        if not forced:
            if (best := tree.value()) >= beta:
                return best
        elif not moves:
            return ply - WIN if tree.is_lost() else 0
        for move in self._ordered(moves, key):
            if (value := self._try(move, depth - 1, max(alpha, best), beta, ply + 1)) > best:
                best = value
                if depth > 0:
                    self._best[key] = move
                if best >= beta:
                    break
        return best

    def _ordered(self, moves: list[M], key: Hashable) -> Iterator[M]:
        if (first := self._best.get(key)) is not None:
            yield first
        yield from (move for move in moves if move != first)
