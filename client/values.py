"""The small values that the client takes and gives."""

from dataclasses import dataclass
from typing import Any

Frame = dict[str, Any]
"""A frame as the protocol describes it."""


class Refused(Exception):
    """The server's `error`."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(f"{code}: {message}")
        self.code, self.message = code, message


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

    @staticmethod
    def of(fields: Frame) -> "Player":
        return Player(fields["id"], fields["name"])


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
