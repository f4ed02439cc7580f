"""The small values that the client takes and gives."""

import dataclasses
from dataclasses import dataclass
from typing import Any, Literal

Frame = dict[str, Any]
"""A frame as the protocol describes it."""
What = Literal["draw", "takeback", "rematch"]


class Refused(Exception):
    """The server's `error`."""

    def __init__(
        self, code: str, message: str, retry_after: int | None = None, key: str | None = None
    ) -> None:
        super().__init__(f"{code}: {message}")
        self.code, self.message, self.retry_after = code, message, retry_after
        self.key = key


@dataclass(frozen=True)
class Clock:
    """In seconds."""

    base: float
    increment: float = 0
    delay: float = 0


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    account: bool = False
    rating: int | None = None
    provisional: bool = False
    computer: int | None = None
    """Its level."""

    @staticmethod
    def of(fields: Frame) -> "Player":
        known = {field.name for field in dataclasses.fields(Player)}
        return Player(
            **{name: value for name, value in fields.items() if name in known and value is not None}
        )


@dataclass(frozen=True)
class Offer:
    seat: int
    what: What


@dataclass(frozen=True)
class ChatLine:
    player: Player
    text: str
    at: int


@dataclass(frozen=True)
class Result:
    winners: tuple[int, ...]
    """Empty for a draw or an abort."""
    reason: str

    @staticmethod
    def of(fields: Frame) -> "Result":
        return Result(tuple(fields["winners"]), fields["reason"])


@dataclass(frozen=True)
class Turn:
    """A position in which I am to act."""

    step: int
    view: dict[str, Any]
    actions: tuple[str, ...]
