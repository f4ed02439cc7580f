"""Every request that a client can send. Its `t` is its name in lower case.

The structs forbid unknown fields only so that the server notices one. It then drops it, and says so.
"""

from typing import Annotated

from msgspec import Meta, Struct

from classique.protocol.values import CONCESSIONS, LEVELS, What, Why

Count = Annotated[int, Meta(ge=0, le=2**53)]
Word = Annotated[str, Meta(max_length=200)]
Level = Annotated[int, Meta(ge=LEVELS[0], le=LEVELS[-1])]
Who = Word
"""A player's id, or an account's name."""


class Request(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="t",
    tag=str.lower,
):
    id: int | None = None
    """Without it, only a failure is answered."""


class Hello(Request, frozen=True):
    token: str | None = None
    name: Word | None = None


class Register(Request, frozen=True):
    name: Word
    password: Word
    bot: bool | None = None


class Login(Request, frozen=True):
    name: Word
    password: Word
    warn: bool | None = None
    """Refuse, rather than leave one of the guest's games behind."""


class Logout(Request, frozen=True):
    pass


class Ping(Request, frozen=True):
    pass


class Clock(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """In seconds."""

    base: Annotated[float, Meta(ge=1, le=10_800)]
    increment: Annotated[float, Meta(ge=0, le=180)] | None = None
    delay: Annotated[float, Meta(ge=0, le=180)] | None = None


class TableWish(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    game: Word
    variant: Word | None = None
    options: dict[Word, bool | int | float | str | None] | None = None
    clock: Clock | None = None
    rated: bool | None = None


class ForTable(Request, frozen=True):
    variant: Word | None = None
    options: dict[Word, bool | int | float | str | None] | None = None
    clock: Clock | None = None
    rated: bool | None = None


class Seek(ForTable, frozen=True):
    """For one table, given by `game` and the fields beside it, or for any one of `tables`."""

    game: Word | None = None
    tables: list[TableWish] | None = None
    replaces: Word | None = None
    """The id of my last seek. If that has been paired, ended or replaced meanwhile, this one is refused."""


class Take(Request, frozen=True):
    seek: Word


class Unseek(Request, frozen=True):
    pass


class Create(ForTable, frozen=True, kw_only=True):
    game: Word
    seat: Count | None = None
    position: str | None = None
    private: bool | None = None
    computer: Level | None = None
    invite: Annotated[list[Who], Meta(max_length=8)] | None = None
    play: bool | None = None
    link: bool | None = None
    lapse: bool | None = None
    rotate: bool | None = None


class Mine(Request, frozen=True):
    pass


class Lobby(Request, frozen=True):
    game: Word | None = None


class Unlobby(Request, frozen=True):
    pass


class ForPlayer(Request, frozen=True):
    player: Who


class Follow(ForPlayer, frozen=True):
    pass


class Unfollow(ForPlayer, frozen=True):
    pass


class Block(ForPlayer, frozen=True):
    pass


class Unblock(ForPlayer, frozen=True):
    pass


class Contacts(Request, frozen=True):
    pass


class ForRoom(Request, frozen=True):
    room: str


class Join(ForRoom, frozen=True):
    pass


class Refuse(ForRoom, frozen=True):
    why: Why | None = None


class Watch(ForRoom, frozen=True):
    after: Count | None = None
    at: Count | None = None
    legal: bool | None = None
    hidden: bool | None = None
    """Nobody is looking, so a game that waits for this player goes on waiting."""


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
    lapse: bool | None = None
    level: Annotated[int, Meta(ge=CONCESSIONS[0], le=CONCESSIONS[-1])] | None = None
    """With `concede`: how many times the cube this game is given up for."""


class Retract(ForOffer, frozen=True):
    pass


class Accept(ForOffer, frozen=True):
    pass


class Decline(ForOffer, frozen=True):
    pass


class Claim(ForRoom, frozen=True):
    pass


class Chat(ForRoom, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=400)]


OfPlayers = Hello | Register | Login | Logout | Ping | Follow | Unfollow | Block | Unblock | Contacts
OfTables = Seek | Take | Unseek | Create | Join | Refuse | Fill | Mine | Lobby | Unlobby
OfRooms = Watch | Unwatch | Act | Legal | Resign | Abort | Offer | Retract | Accept | Decline | Claim | Chat
AnyRequest = OfPlayers | OfTables | OfRooms
