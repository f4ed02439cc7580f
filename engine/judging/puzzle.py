"""A puzzle: a position in which one action is far ahead, and the check of a try at it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from classique.engine.games import GAMES, stored_table
from classique.engine.rules import Choice, Rules
from classique.engine.table import Table
from classique.protocol.values import OptionValue, Result

VARIANTS = {name: rules.variants for name, rules in GAMES.items() if rules.position_example}
"""Of each game that has puzzles."""


class Puzzle(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    game: str
    variant: str
    position: str
    options: dict[str, OptionValue] = {}
    solution: tuple[str, ...] = ()
    """The solver's actions and the replies, in turn. The last is the solver's."""
    rating: int = 0
    """A guess at how hard it is, before anybody has tried it."""
    last: str | None = None
    """The opponent's action that led to the position, in a game without dice."""

    @property
    def table(self) -> Table:
        return stored_table(self.game, self.variant, self.options, self.position)

    @property
    def is_plain(self) -> bool:
        """It is one move in a game that has longer puzzles, or only the choice to roll."""
        return len(self.solution) == 1 and (GAMES[self.game].negotiable or self.solution == ("roll",))

    def state_after(self, actions: Sequence[str]) -> Any:
        state = (rules := GAMES[self.game]).start(self.table, ())
        for action in actions:
            state = rules.apply(state, action)[0]
        return state


class Draft(Struct, frozen=True):
    """A position of a game that may make a puzzle."""

    puzzle: Puzzle
    step: int
    """Of the mistake that it stands before or after."""
    seats: tuple[int, ...]
    """Whose mistakes gave that chance or missed it."""


class Try(NamedTuple):
    right: bool
    done: bool
    """It is solved."""
    played: list[str]
    """The actions and replies that stand: all of them, or those before a wrong one."""


def tried(puzzle: Puzzle, moves: Sequence[str]) -> Try:
    """`moves` are the solver's alone. Those after the end count for nothing. Raises Illegal."""
    rules, state, played = GAMES[puzzle.game], puzzle.state_after(()), list[str]()
    for move, best in zip(moves, puzzle.solution[::2], strict=False):
        after, fact = rules.apply(state, move)
        if move != best and not is_as_good(rules, state, move, best):
            return Try(False, False, played)
        played.append(getattr(fact, "action", best))
        if len(played) == len(puzzle.solution) or isinstance(rules.wanted(after), Result):
            return Try(True, True, played)
        played.append(puzzle.solution[len(played)])
        state = rules.apply(after, played[-1])[0]
    return Try(True, False, played)


def is_as_good(rules: Rules[Any], state: Any, action: str, best: str) -> bool:
    """It wins at once, or leaves the same position by another way."""
    after = rules.apply(state, action)[0]
    return wins(rules, state, after) or rules.view(after) == rules.view(rules.apply(state, best)[0])


def wins(rules: Rules[Any], before: Any, after: Any) -> bool:
    end = rules.wanted(after)
    return isinstance(end, Result) and seat_on_turn(rules, before) in end.winners


def seat_on_turn(rules: Rules[Any], state: Any) -> int:
    wanted = rules.wanted(state)
    assert isinstance(wanted, Choice)
    return wanted.seat
