"""What an engine is asked about: a position as the seat on turn knows it."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from classique.engine.formats.record import Frame
from classique.engine.rules import Rules
from classique.engine.table import Table
from classique.protocol.values import View

REMEMBERED = 100
"""Moves. A hand of dominoes has fewer, and in chess no older position can come again."""


class Situation(Struct, frozen=True):
    """It holds only what a person in that seat would have been sent."""

    table: Table
    seat: int
    view: View
    legal: list[str]
    origin: View
    """An earlier position: after the start, the last deal or the last roll, or else many moves ago."""
    moves: list[tuple[int, str]]
    """The seat and the action of each move since."""
    state: bytes | None
    """As the rules dump it, in a game that hides nothing."""


def situation_of(
    rules: Rules[Any], table: Table, state: Any, seat: int, newest_first: Iterable[Frame]
) -> Situation:
    """`newest_first` are the public events that stand and show a position. Few of them are read."""
    origin, moves = rules.view(state), list[tuple[int, str]]()
    for event in newest_first:
        origin = event["view"]
        if event["kind"] != "move" or len(moves) == REMEMBERED:
            break
        moves.append((event["seat"], event["action"]))
    open_state = None if rules.secrets(state) else rules.dump(state)
    return Situation(
        table, seat, rules.seen_by(state, seat), rules.legal(state), origin, moves[::-1], open_state
    )
