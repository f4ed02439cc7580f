"""Every request that a client can send, and the one place where they are read and checked."""

import re
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from classique.engine.clocks import TimeControl
from classique.engine.facts import Player, What
from classique.engine.games import set_table
from classique.engine.refusals import BadRequest, Forbidden, quoted
from classique.engine.table import Table
from classique.engine.thinking import LEVELS

Count = Annotated[int, Meta(ge=0, le=2**53)]
Word = Annotated[str, Meta(max_length=200)]
Level = Annotated[int, Meta(ge=LEVELS[0], le=LEVELS[-1])]


class Request(Struct, frozen=True, kw_only=True, tag_field="t", tag=str.lower):
    id: int | None = None


class Hello(Request, frozen=True):
    token: str | None = None
    name: Word | None = None


class Register(Request, frozen=True):
    name: Word
    password: Word


class Login(Request, frozen=True):
    name: Word
    password: Word


class Logout(Request, frozen=True):
    pass


class Ping(Request, frozen=True):
    pass


class Clock(Struct, frozen=True):
    base: Annotated[float, Meta(ge=1, le=10_800)]
    increment: Annotated[float, Meta(ge=0, le=180)] | None = None
    delay: Annotated[float, Meta(ge=0, le=180)] | None = None

    def control(self) -> TimeControl:
        # 180 and 180.0 must make the same table, and come back as they were most likely sent.
        seconds = (round(value or 0.0, 3) for value in (self.base, self.increment, self.delay))
        return TimeControl(*(int(value) if value.is_integer() else value for value in seconds))


class ForTable(Request, frozen=True):
    game: Word
    variant: Word | None = None
    options: dict[Word, bool | int | float | str | None] | None = None
    clock: Clock | None = None
    rated: bool | None = None

    def table(self, asker: Player, position: str | None = None) -> Table:
        if self.rated and not asker.account:
            raise Forbidden("table.guest_rated", "a guest cannot play a rated game; register first")
        clock = self.clock.control() if self.clock else None
        return set_table(self.game, self.variant, self.options, clock, position, bool(self.rated))


class Seek(ForTable, frozen=True):
    pass


class Unseek(Request, frozen=True):
    pass


class Create(ForTable, frozen=True):
    seat: Count | None = None
    position: str | None = None
    private: bool | None = None
    computer: Level | None = None


class Lobby(Request, frozen=True):
    game: Word | None = None


class Unlobby(Request, frozen=True):
    pass


class ForRoom(Request, frozen=True):
    room: str


class Join(ForRoom, frozen=True):
    pass


class Watch(ForRoom, frozen=True):
    after: Count | None = None
    at: Count | None = None
    legal: bool | None = None


class Unwatch(ForRoom, frozen=True):
    pass


class Act(ForRoom, frozen=True):
    step: Count
    action: Word


class Legal(ForRoom, frozen=True):
    pass


class Resign(ForRoom, frozen=True):
    pass


class Abort(ForRoom, frozen=True):
    pass


class Fill(ForRoom, frozen=True):
    computer: Level


class ForOffer(ForRoom, frozen=True):
    what: What


class Offer(ForOffer, frozen=True):
    pass


class Accept(ForOffer, frozen=True):
    pass


class Decline(ForOffer, frozen=True):
    pass


class Claim(ForRoom, frozen=True):
    pass


class Chat(ForRoom, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=400)]


_OfPlayers = Hello | Register | Login | Logout | Ping
_OfTables = Seek | Unseek | Create | Join | Fill | Lobby | Unlobby
_OfRooms = Watch | Unwatch | Act | Legal | Resign | Abort | Offer | Accept | Decline | Claim | Chat


class _Numbered(Struct):
    id: int | None = None


_REQUESTS: msgspec.msgpack.Decoder[Request] = msgspec.msgpack.Decoder(_OfPlayers | _OfTables | _OfRooms)
_NUMBERED = msgspec.msgpack.Decoder(_Numbered)
# msgspec checks each length against the bytes at hand, and gives up on deep nesting with RecursionError.
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
_LOCATED = re.compile(r"(.*?)(?: - at `(?:key` in `)?\$\.?(.*)`)?", re.DOTALL)
_MISSING = re.compile(r"Object missing required field `(.*)`")


def read(message: bytes | None) -> Request:
    """None stands for a text frame. Raises BadRequest, which names the field at fault."""
    if message is None:
        raise BadRequest("frame.text", "a frame must be binary msgpack, not text")
    try:
        return _REQUESTS.decode(message)
    except msgspec.ValidationError as error:
        raise _refusal(str(error)) from None
    except RecursionError:
        raise BadRequest("frame.too_deep", "the frame is nested too deeply") from None
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise BadRequest(
            "frame.unreadable", "the frame is not one msgpack map, with its strings in UTF-8"
        ) from None


def id_of(message: bytes | None) -> int | None:
    """The id of a frame that `read` has refused, if one can be made out."""
    try:
        return _NUMBERED.decode(message or b"").id
    except _UNREADABLE:
        return None


def _refusal(error: str) -> BadRequest:
    located = _LOCATED.fullmatch(error)
    fault, field = (located[1], located[2] or "") if located else (error, "")
    if missing := _MISSING.fullmatch(fault):
        field = f"{field}.{missing[1]}".lstrip(".")
        return BadRequest("frame.missing_field", "{field} is missing", field=field)
    if field == "t" and fault.startswith("Invalid value "):
        return BadRequest(
            "frame.unknown_request",
            "t: there is no request {text}",
            text=quoted(fault.removeprefix("Invalid value ")[1:-1]),
        )
    fault = fault[0].lower() + fault[1:].replace("`", "")
    if not field:
        return BadRequest("frame.not_a_map", "the frame must be one msgpack map: {fault}", fault=fault)
    return BadRequest("frame.bad_field", "{field}: {fault}", field=field, fault=fault)
