"""The small values that the client takes and gives."""

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

from classique.client.generated import answers, values
from classique.protocol import requests

Frame = dict[str, Any]
"""A frame as programs get it: a plain dict, with the fields that the protocol describes."""
What = values.What
Why = values.Why


def plain(frame: Mapping[str, object]) -> Frame:
    """The same dict, under the type that programs are written against."""
    return cast(Frame, frame)


class Refused(Exception):
    """The server's `error`. To translate `message`, go by `key` and fill in `details`."""

    def __init__(
        self,
        code: str,
        message: str,
        retry_after: int | None = None,
        key: str | None = None,
        details: Mapping[str, int | str] | None = None,
    ) -> None:
        super().__init__(f"{code}: {message}")
        self.code, self.message, self.retry_after = code, message, retry_after
        self.key, self.details = key, dict(details or {})

    @staticmethod
    def of(problem: answers.Problem) -> "Refused":
        return Refused(
            problem["code"],
            problem["message"],
            problem.get("retry_after"),
            problem.get("key"),
            problem.get("details"),
        )


@dataclass(frozen=True)
class Clock:
    """In seconds."""

    base: float
    increment: float = 0
    delay: float = 0
    per_move: bool = False
    """Each turn has `base`."""
    bases: Sequence[float] | None = None
    """Time odds: what each seat starts with."""


@dataclass(frozen=True)
class Table:
    """One of the tables of a seek."""

    game: str
    variant: str | None = None
    options: Mapping[str, bool | int | str] | None = None
    clock: Clock | None = None
    rated: bool = False


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    account: bool = False
    rating: int | None = None
    provisional: bool = False
    computer: int | None = None
    """The computer's level, or None for a person."""
    bot: bool = False
    erased: bool = False
    """They have closed their account, and the name is only a stand-in."""
    by_name: bool = False
    """Entered at wooden boards, with no account."""

    @staticmethod
    def of(fields: values.Player | Frame) -> "Player":
        known = {field.name for field in dataclasses.fields(Player)}
        given: Frame = {name: value for name, value in fields.items() if name in known and value is not None}
        return Player(**given)


@dataclass(frozen=True)
class Offer:
    seat: int
    what: What
    level: int | None = None
    """With `concede`."""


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
    def of(fields: values.Result | Frame) -> "Result":
        return Result(tuple(fields["winners"]), fields["reason"])


@dataclass(frozen=True)
class Turn:
    """A position in which I am to act."""

    step: int
    view: values.View
    actions: tuple[str, ...]


def wire_clock(clock: Clock | None) -> requests.Clock | None:
    if clock is None:
        return None
    bases = None if clock.bases is None else list(clock.bases)
    return requests.Clock(clock.base, clock.increment, clock.delay, clock.per_move or None, bases)
