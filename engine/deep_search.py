"""The search of the top level and of reviews. It remembers values, and follows forced lines to their end."""

from collections.abc import Hashable, Iterable
from contextlib import suppress

from classique.engine.search import DEEPEST, WIN, M, Search, TimeIsUp, Tree
from classique.engine.thinking import Mind

_DECIDED = WIN // 2
_LEAST_DEPTH = 2
"""Enough to see a mate in reply. It may take up to `_OVERRUN` times the budget."""
_OVERRUN = 10


class DeepSearch(Search[M]):
    def __init__(self, tree: Tree[M], mind: Mind, seen: set[Hashable]) -> None:
        super().__init__(tree, mind, seen)
        self._bounds: dict[Hashable, tuple[int, int, int]] = {}
        """For a position, a depth, and the least and the most that it is worth at that depth."""
        self._killers: dict[int, M] = {}
        self._nodes_left = float("inf")

    def appraise(self, wanted: Iterable[M], nodes: int, within: int = 0) -> dict[M, int]:
        """The values of the best move, the wanted ones and any `within` so much of the best, best first.

        All are from the deepest search that `nodes` allow, so that they can be compared.
        """
        exact, moves = set(wanted), sorted(self._tree.moves(), key=self._glance, reverse=True)
        found = {move: self._glance(move) for move in moves}
        self._nodes_left = spare = nodes * _OVERRUN
        with suppress(TimeIsUp):
            for depth in range(1, DEEPEST):
                values: dict[M, int] = {}
                for move in [*found, *(move for move in moves if move not in found)]:
                    floor = -2 * WIN if move in exact or not values else max(values.values()) - within
                    if (value := self._above(move, depth - 1, floor)) > floor:
                        values[move] = value
                found = dict(sorted(values.items(), key=lambda each: -each[1]))
                if depth == _LEAST_DEPTH:
                    self._nodes_left -= spare - nodes
                if depth >= _LEAST_DEPTH and all(abs(value) > _DECIDED for value in found.values()):
                    break
        return found

    def _above(self, move: M, depth: int, floor: int) -> int:
        """The move's value if that is above `floor`. Most are not, which a narrow window shows soonest."""
        if floor > -2 * WIN and self._try(move, depth, floor, floor + 1, 1) <= floor:
            return floor
        return self._try(move, depth, floor, 2 * WIN, 1)

    def _value(self, depth: int, alpha: int, beta: int, ply: int) -> int:
        self._nodes_left -= 1
        if self._nodes_left < 0 or self._mind.seconds_left() <= 0:
            raise TimeIsUp
        tree = self._tree
        if (key := tree.key()) in self._seen:
            return 0
        if (known := self._bounds.get(key)) and known[0] >= depth:
            if known[1] >= beta or known[1] == known[2]:
                return known[1]
            if known[2] <= alpha:
                return known[2]
        best, (moves, forced) = -2 * WIN, tree.forcing()
        sharp, onward = len(moves), depth
        # A forced move costs no depth, so a combination is only as deep as its sacrifices are many.
        if not forced and depth <= 0:
            if (best := tree.value()) >= beta or not moves:
                return best
        elif not forced:
            moves, onward = self._with_quiet(moves, ply), depth - 1
        if not moves:
            return ply - WIN if tree.is_lost() else 0
        for index, move in enumerate(self._ordered(moves, key)):
            floor = max(alpha, best)
            late = onward >= 2 and not forced and index >= sharp + 3
            value = self._try(move, onward - late, floor, floor + 1 if index else beta, ply + 1)
            if index and value > floor and (late or value < beta):
                value = self._try(move, onward, floor, beta, ply + 1)
            if value > best:
                best = value
                if best > alpha and depth > 0:
                    self._best[key] = move
                if best >= beta:
                    if onward < depth:
                        self._killers[ply] = move
                    break
        # A win's value depends on the way to it.
        if abs(best) < _DECIDED:
            self._bounds[key] = depth, best if best > alpha else -2 * WIN, best if best < beta else 2 * WIN
        return best

    def _with_quiet(self, sharp: list[M], ply: int) -> list[M]:
        moves, killer = self._tree.moves(), self._killers.get(ply)
        first = [*sharp, killer] if killer is not None and killer in moves else sharp
        return list(dict.fromkeys(first + moves))
