"""What has happened to a player's finished games and closed tables, kept until they have seen it."""

from typing import Literal

from msgspec import Struct

from classique.protocol.values import Closed, Player, Result


class News(Struct, frozen=True, kw_only=True):
    kind: Literal["ended", "rematch"]
    """The room has ended, or a rematch is offered in it."""
    room: str
    at: int
    game: str
    rated: bool
    started: bool
    """False for a table that closed before its game began."""
    seat: int | None
    players: tuple[Player | None, ...]
    result: Result
    closed: Closed | None
    by: Player | None
    """Who offers the rematch, or had made the invitations."""
