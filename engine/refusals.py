"""The ways in which a request can be refused, each with its code in the protocol."""

from typing import ClassVar


class Refusal(Exception):
    """Its message is a reason that a player understands."""

    code: ClassVar[str]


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

    def __init__(self, reason: str, retry_after: int) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


class Unavailable(Refusal):
    """The only refusal after which the request may have taken effect."""

    code = "unavailable"


def quoted(text: str) -> str:
    """A user's text for a reason: short, on one line, and with nothing invisible in it."""
    return repr(text if len(text) <= 40 else text[:40] + "...")
