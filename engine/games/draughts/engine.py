"""The engine of draughts. It sets the compiled search up, and deepens it until its effort is spent."""

from collections import Counter
from collections.abc import Iterable, Sequence
from importlib.resources import files

import msgspec
import numpy

from classique.engine.games.draughts import evaluation, search
from classique.engine.games.draughts.board import Board, Move
from classique.engine.games.draughts.draws import NOT_RUNNING
from classique.engine.games.draughts.memory import DEEPEST, ENDLESS, MEMORY, MOST, PAST, WIN, WON, key_of
from classique.engine.games.draughts.state import State
from classique.engine.games.draughts.variants import VARIANTS
from classique.engine.judging.compiling import Memory, new_memory
from classique.engine.judging.port import ALL, Effort, Host, Level, Line, Posing, Searcher
from classique.engine.judging.situation import Situation
from classique.engine.table import Table

_LEAST_NODES = 5000
_SLOWEST = 500_000
"""Nodes a second, as a guess until some have been timed."""
_WINDOW, _LONGEST_LINE = 30, 16

Found = tuple[int, list[int]]
"""A value, and the marks of its line."""


class GameEngine(Searcher):
    unit = evaluation.UNIT
    levels = (
        Level(Effort(depth=1), ALL, 400),
        Level(Effort(depth=1), ALL, 110),
        Level(Effort(depth=2), ALL, 60),
        Level(Effort(depth=4), ALL, 30),
        Level(Effort(depth=7), 3, 12),
        Level(Effort(2_500_000)),
    )
    looks = Effort(30_000), Effort(200_000)
    posing = Posing(0.3, (Effort(30_000), Effort(600_000)), 0.75, 4)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.memories: dict[str, Memory] = {}

    def rank(
        self, situation: Situation, effort: Effort, lines: int = 1, also: str | None = None
    ) -> list[Line]:
        state = msgspec.msgpack.decode(situation.state or b"", type=State)
        if (variant := state.variant_name) not in self.memories:
            self.memories[variant] = memory_for(variant)
        # Paths that leave the same position have one mark, and get the same line.
        marks = {action: mark_of(move) for action, move in state.moves.items()}
        deepening = Deepening(self.memories[variant], state, self.host, effort)
        ranked = []
        for value, line in deepening.run(set(marks.values()), lines, marks[also] if also else None):
            alike = [action for action, mark in marks.items() if mark == line[0]]
            then = _actions(state.after(state.moves[alike[0]]), line[1:_LONGEST_LINE])
            ranked += [self.line([action, *then], _shown(value)) for action in alike]
        return ranked

    def levels_at(self, table: Table) -> Sequence[Level]:
        """In giveaway, one ply shows too little to set the second level apart from the first."""
        deeper = Level(Effort(depth=2), ALL, 110), Level(Effort(depth=3), ALL, 60)
        return (
            (self.levels[0], *deeper, *self.levels[3:]) if VARIANTS[table.variant].gives_away else self.levels
        )

    def may_open_puzzle(self, action: str) -> bool:
        """A capture is compulsory, so there is little to find."""
        return "x" not in action


class Deepening:
    """One search of one position."""

    def __init__(self, memory: Memory, state: State, host: Host, effort: Effort) -> None:
        self._memory, self._board, self._host, self._effort = memory, state.board, host, effort
        self._began = host.now()
        memory["nodes"], memory["age"] = 0, (memory["age"] + 1) % 2**20
        memory["counts"][0, : len(state.counts)] = [
            NOT_RUNNING if each is None else each for each in state.counts
        ]
        # To come back to a position of the game draws only if it has been there twice.
        boards = (*state.seen, state.board)[-PAST:]
        times = Counter(boards)
        memory["keys"][PAST + 1 - len(boards) : PAST + 1] = [
            _key(each) * (times[each] > 1) for each in boards
        ]

    def run(self, marks: set[int], count: int, also: int | None) -> list[Found]:
        """All that it gives is from the same depth, unless a deeper search has found a better first move."""
        found: list[Found] = []
        for depth in range(1, self._effort.depth + 1):
            deeper: list[Found] = []
            while len(deeper) < min(count, len(marks)):
                guess = found[len(deeper)][0] if depth > 3 else None
                if (best := self._best(depth, [line[0] for _, line in deeper], guess)) is None:
                    return self._with_last_news(found) if count == 1 and not also else found
                deeper.append(best)
            if also and all(line[0] != also for _, line in deeper):
                if (best := self._best(depth, marks - {also}, None)) is None:
                    return found
                deeper.append(best)
            found = sorted(deeper, key=lambda each: -each[0])
            if all(WIN - abs(value) < depth for value, _ in found):
                break
        return found

    def _best(self, depth: int, barred: Iterable[int], guess: int | None) -> Found | None:
        """None if the effort is spent first."""
        memory, board, left_out = self._memory, self._board, [*barred, 0]
        memory["barred"][: len(left_out)] = left_out
        low, high = (-ENDLESS, ENDLESS) if guess is None else (guess - _WINDOW, guess + _WINDOW)
        while True:
            memory["most_nodes"] = self._most_nodes() if depth > 1 else 2**62
            position = board.own, board.other, board.kings, int(board.white_to_move)
            value = search.search(memory, *position, depth, low, high, 0, 0)
            if memory["nodes"] > memory["most_nodes"]:
                return None
            if low < value < high:
                return value, self._line()
            wider = 2 * (high - low)
            low, high = (
                (max(-ENDLESS, value - wider), high) if value <= low else (low, min(ENDLESS, value + wider))
            )

    def _most_nodes(self) -> int:
        """Compiled code has no clock, so the time that is left is turned into nodes."""
        nodes, spent = int(self._memory["nodes"]), self._host.now() - self._began
        speed = nodes / spent if nodes > _LEAST_NODES and spent else _SLOWEST
        return int(min(self._effort.work, max(_LEAST_NODES, nodes + speed * (self._effort.seconds - spent))))

    def _with_last_news(self, found: list[Found]) -> list[Found]:
        return [(int(self._memory["found"]), line)] if (line := self._line()) else found

    def _line(self) -> list[int]:
        marks: list[int] = self._memory["lines"][0].tolist()
        return marks[: marks.index(0)]


def memory_for(name: str, tuned: bool = True) -> Memory:
    variant, memory = VARIANTS[name], new_memory(MEMORY)
    grid = variant.grid
    memory["laws"], memory["limit_count"] = variant.laws, len(variant.limits)
    memory["limits"][: len(variant.limits)] = variant.limits
    memory["stuck"] = 1 if variant.gives_away else -1
    memory["left"] = sum(square for square, (x, _) in grid.spots.items() if x < len(grid.rows) // 2)
    memory["rows"] = [
        sum(row for gone, row in enumerate(grid.rows[::-1]) if gone >> digit & 1) for digit in range(4)
    ]
    if tuned:
        with files(__package__).joinpath("weights", f"{name}.npz").open("rb") as file:
            memory["weights"] = numpy.load(file)["weights"]
    return memory


def mark_of(move: Move) -> int:
    return move.start | move.end | move.taken


def _key(board: Board) -> int:
    return key_of(board.own, board.other, board.kings, int(board.white_to_move))


def _actions(state: State, marks: list[int]) -> list[str]:
    actions = []
    for mark in marks:
        if state.result() or not (
            found := [each for each in state.moves.items() if mark_of(each[1]) == mark]
        ):
            break
        actions.append(found[0][0])
        state = state.after(found[0][1])
    return actions


def _shown(value: int) -> int:
    """A win comes down to just above any other value, so that a weak level can miss a distant one."""
    return (
        value if abs(value) < WON else (value // abs(value)) * (MOST + 4 * max(1, DEEPEST - WIN + abs(value)))
    )
