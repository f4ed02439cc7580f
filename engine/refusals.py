"""The ways in which a request can be refused, each with its code in the protocol."""

from typing import Any, ClassVar, Self


class Refusal(Exception):
    """A reason that a player understands.

    Clients translate by `key`, so a key keeps its meaning and its `details` for good. Give the key and the
    template as literals: `scripts.refusals` collects them from the source.
    """

    code: ClassVar[str]

    def __init__(self, key: str, template: str, /, **details: object) -> None:
        super().__init__(template.format(**details))
        self.key = key
        self.details = {name: each if isinstance(each, int) else str(each) for name, each in details.items()}

    def about(self, field: str) -> Self:
        self.args = (f"{field}: {self}",)
        return self

    def told(self) -> dict[str, Any]:
        """Its fields in an `error`."""
        return {"code": self.code, "message": str(self), "key": self.key, "details": self.details}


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

    def __init__(self, key: str, template: str, retry_after: int, /, **details: object) -> None:
        super().__init__(key, template, **details)
        self.retry_after = retry_after

    def told(self) -> dict[str, Any]:
        return super().told() | {"retry_after": self.retry_after}


class Unavailable(Refusal):
    """The only refusal after which the request may have taken effect."""

    code = "unavailable"


def quoted(text: str) -> str:
    """A user's text for a reason: short, on one line, and with nothing invisible in it."""
    return repr(text if len(text) <= 40 else text[:40] + "...")
