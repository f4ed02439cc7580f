"""What has happened to a player's finished games and closed tables, kept until they have seen it.

Written by `python -m scripts.frames` from protocol/news.py. Do not edit.
"""

from typing import Literal, TypedDict

from classique.client.generated import values


class News(TypedDict):
    kind: Literal["ended", "rematch"]
    """The room has ended, or a rematch is offered in it."""
    room: str
    at: int
    game: str
    rated: bool
    started: bool
    """False for a table that closed before its game began."""
    seat: int | None
    players: list[values.Player | None]
    result: values.Result
    closed: values.Closed | None
    by: values.Player | None
    """Who offers the rematch, or had made the invitations."""
