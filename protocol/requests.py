"""Every request that a client can send. Its `t` is its name in lower case."""

from typing import Annotated

from msgspec import Meta, Struct

from classique.protocol.values import LEVELS, What

Count = Annotated[int, Meta(ge=0, le=2**53)]
Word = Annotated[str, Meta(max_length=200)]
Level = Annotated[int, Meta(ge=LEVELS[0], le=LEVELS[-1])]


class Request(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="t", tag=str.lower):
    id: int | None = None
    """Without it, only a failure is answered."""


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


class Clock(Struct, frozen=True, omit_defaults=True):
    """In seconds."""

    base: Annotated[float, Meta(ge=1, le=10_800)]
    increment: Annotated[float, Meta(ge=0, le=180)] | None = None
    delay: Annotated[float, Meta(ge=0, le=180)] | None = None


class ForTable(Request, frozen=True):
    game: Word
    variant: Word | None = None
    options: dict[Word, bool | int | float | str | None] | None = None
    clock: Clock | None = None
    rated: bool | None = None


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


OfPlayers = Hello | Register | Login | Logout | Ping
OfTables = Seek | Unseek | Create | Join | Fill | Lobby | Unlobby
OfRooms = Watch | Unwatch | Act | Legal | Resign | Abort | Offer | Accept | Decline | Claim | Chat
AnyRequest = OfPlayers | OfTables | OfRooms
