"""The parameters of lichess's requests. Its clients send them in the query, as a form or as JSON."""

import secrets
from typing import Annotated, Any, Literal, TypeVar
from urllib.parse import parse_qsl

import msgspec
from msgspec import Meta, Struct, field
from starlette.requests import ClientDisconnect, Request

from classique.engine.refusals import BadRequest
from classique.protocol import requests
from classique.server.http.lichess.shapes import COLOURS, DAY_SECONDS
from classique.server.ws.decoding import refusal_of

F = TypeVar("F", bound=Struct)
_SHORTEST_START = 3
"""Seconds, for a clock such as 0+1."""
_Increment = Annotated[float, Meta(ge=0, le=180)]


class TableForm(Struct, frozen=True, rename="camel"):
    rated: bool = False
    variant: Literal["standard", "chess960", "fromPosition"] = "standard"
    color: Literal["random", "white", "black"] = "random"
    days: Annotated[int, Meta(ge=1, le=14)] | None = None

    def seat(self) -> int:
        return secrets.randbelow(2) if self.color == "random" else COLOURS.index(self.color)

    def table(self, seconds: float | None, increment: float) -> dict[str, Any]:
        """The fields of a `seek` or a `create`."""
        clock = None
        if self.days:
            clock = requests.Clock(self.days * DAY_SECONDS, per_move=True)
        elif seconds is not None:
            clock = requests.Clock(_SHORTEST_START if increment and not seconds else seconds, increment)
        variant = "chess960" if self.variant == "chess960" else "standard"
        return {"game": "chess", "variant": variant, "clock": clock, "rated": self.rated}


class ChallengeForm(TableForm, frozen=True):
    limit: Annotated[float, Meta(ge=0, le=10_800)] | None = field(default=None, name="clock.limit")
    increment: _Increment = field(default=0, name="clock.increment")
    fen: str | None = None
    keep_alive_stream: bool = False


class ComputerForm(ChallengeForm, frozen=True, kw_only=True):
    level: Annotated[int, Meta(ge=1, le=8)]


class SeekForm(TableForm, frozen=True):
    time: Annotated[float, Meta(ge=0, le=180)] | None = None
    """In minutes."""
    increment: _Increment = 0


async def text_of(request: Request) -> str:
    try:
        return (await request.body()).decode(errors="replace")
    except ClientDisconnect:
        raise _unreadable() from None


async def read(request: Request, form: type[F]) -> F:
    """An empty value is an absent one, and unknown parameters are ignored."""
    body = await text_of(request)
    try:
        sent = msgspec.json.decode(body) if body.lstrip().startswith("{") else dict(parse_qsl(body))
    except (msgspec.DecodeError, RecursionError):
        raise _unreadable() from None
    given = {name: each for name, each in {**request.query_params, **sent}.items() if each not in ("", None)}
    try:
        return msgspec.convert(given, form, strict=False)
    except msgspec.ValidationError as error:
        raise refusal_of(str(error)) from None


def _unreadable() -> BadRequest:
    return BadRequest("lichess.bad_body", "the body is neither a whole form nor one JSON object")
