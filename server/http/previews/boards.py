"""What the drawing process is asked for."""

from msgspec import Struct

from classique.protocol.values import View

WIDTH, HEIGHT = 1200, 630


class Board(Struct, frozen=True):
    game: str
    variant: str
    view: View | None = None
    """A spectator's. Without it, the board stands for the variant."""
