"""What an engine has found in one part of a game. The node collects these, and shows the marks at once."""

from collections.abc import Sequence

from msgspec import Struct

from classique.protocol.analysis import BestLine
from classique.protocol.reviews import JudgedMove, RollLuck


class Finding(Struct, frozen=True, omit_defaults=True):
    move: JudgedMove | None = None
    outlook: Sequence[float] | None = None
    """Each seat's expected score after the move. None if it is unchanged."""
    slip: tuple[float, float] | None = None
    """Its loss and its weight, if it counts towards the seat's figures."""
    only_rolls: bool = False
    """It is a choice to roll in place of doubling."""
    value: float | None = None
    """Of the position before the move, with the best play."""
    luck: RollLuck | None = None


class Study(Struct, frozen=True):
    """One look at a position that is analysed."""

    lines: list[BestLine]
    is_last: bool
