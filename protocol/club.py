"""A club's members, and what its moderators see: reports, invitation codes, and the record of their deeds."""

from typing import Literal

from msgspec import Struct

from classique.protocol.values import Player

Measure = Literal["mute", "ban", "reset_password"]
Deed = Literal[
    "mute",
    "ban",
    "reset_password",
    "promote",
    "make_code",
    "revoke_code",
    "close_report",
    "close_account",
    "make_account",
    "announce",
]
MOST_USES, MOST_DAYS, USUAL_DAYS = 1000, 365, 14
"""Of an invitation code."""


class Member(Struct, frozen=True, omit_defaults=True):
    player: Player
    online: bool
    moderator: bool
    since: int | None = None
    """When they joined. This and the rest are only for moderators."""
    code: str | None = None
    """The invitation by which they joined."""
    maker: Player | None = None
    """The moderator who made the account for them."""
    unclaimed: bool = False
    """It was made for them, and they have yet to choose a password."""
    banned: bool = False


class PlayerFile(Struct, frozen=True):
    player: Player
    """One who is no longer known here has an empty name."""
    muted: bool
    banned: bool
    moderator: bool
    closed: bool = False
    """They have closed their account, and only the moderators still have the name."""


class ReportedLine(Struct, frozen=True):
    player: Player
    text: str
    at: int


class OpenReport(Struct, frozen=True):
    id: str
    at: int
    room: str
    by: Player
    about: PlayerFile
    text: str
    chat: list[ReportedLine]
    """As the reporter could read it then."""
    tournament: bool = False
    """`room` is the id of a tournament."""


class InvitationCode(Struct, frozen=True):
    code: str
    uses: int
    used: int
    expires: int
    by: Player | None
    """Nil for the operator."""
    joined: list[Player] = []
    """In the order in which they came."""


class RecordEntry(Struct, frozen=True):
    at: int
    by: Player | None
    """Nil for the operator."""
    what: Deed
    player: Player | None
    code: str | None
    undo: bool
