"""The ways in which a request can be refused, each with its code in the protocol."""

from typing import ClassVar, Self

from msgspec import UNSET, UnsetType
from msgspec.structs import asdict

from classique.protocol.answers import Code, Error, Problem


class Refusal(Exception):
    """A reason that a player understands.

    Clients translate by `key`, so a key keeps its meaning and its `details` for good. Give the key and the
    template as literals: `scripts.refusals` collects them from the source.
    """

    code: ClassVar[Code]
    retry_after: int | UnsetType = UNSET

    def __init__(self, key: str, template: str, /, **details: object) -> None:
        super().__init__(template.format(**details))
        self.key = key
        self.details = {name: each if isinstance(each, int) else str(each) for name, each in details.items()}

    @classmethod
    def of(cls, problem: Problem) -> Self:
        """One that another process has raised."""
        refusal = cls(problem.key, "", **problem.details)
        refusal.args = (problem.message,)
        return refusal

    def about(self, field: str) -> Self:
        self.args = (f"{field}: {self}",)
        return self

    def problem(self) -> Problem:
        return Problem(
            code=self.code,
            message=str(self),
            key=self.key,
            details=self.details,
            retry_after=self.retry_after,
        )

    def frame(self, id: int | UnsetType | None = UNSET, room: str | UnsetType = UNSET) -> Error:
        return Error(**asdict(self.problem()), id=id, room=room)


class BadRequest(Refusal):
    code = "bad_request"


class Unauthorized(Refusal):
    code = "unauthorized"


class Forbidden(Refusal):
    code = "forbidden"


class NotFound(Refusal):
    code = "not_found"


class Conflict(Refusal):
    code = "conflict"


class Illegal(Refusal):
    code = "illegal"


class Stale(Refusal):
    code = "stale"


class RateLimited(Refusal):
    code = "rate_limited"
    retry_after: int

    def __init__(self, key: str, template: str, retry_after: int, /, **details: object) -> None:
        super().__init__(key, template, **details)
        self.retry_after = retry_after


class Unavailable(Refusal):
    """The only refusal after which the request may have taken effect."""

    code = "unavailable"


class Damaged(Unavailable):
    """What is stored of a room or a tournament cannot be read. It is left alone, and harms no other."""


def quoted(text: str) -> str:
    """A user's text for a reason: short, on one line, and with nothing invisible in it."""
    return repr(text if len(text) <= 40 else text[:40] + "...")
