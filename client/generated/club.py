"""A club's members, and what its moderators see: reports, invitation codes, and the record of their deeds.

Written by `python -m scripts.frames` from protocol/club.py. Do not edit.
"""

from typing import Literal, NotRequired, TypedDict

from classique.client.generated import values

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


class Member(TypedDict):
    player: values.Player
    online: bool
    moderator: bool
    since: NotRequired[int | None]
    """When they joined. This and the rest are only for moderators."""
    code: NotRequired[str | None]
    """The invitation by which they joined."""
    maker: NotRequired[values.Player | None]
    """The moderator who made the account for them."""
    unclaimed: NotRequired[bool]
    """It was made for them, and they have yet to choose a password."""
    banned: NotRequired[bool]


class PlayerFile(TypedDict):
    player: values.Player
    """One who is no longer known here has an empty name."""
    muted: bool
    banned: bool
    moderator: bool
    closed: bool
    """They have closed their account, and only the moderators still have the name."""


class ReportedLine(TypedDict):
    player: values.Player
    text: str
    at: int


class OpenReport(TypedDict):
    id: str
    at: int
    room: str
    by: values.Player
    about: PlayerFile
    text: str
    chat: list[ReportedLine]
    """As the reporter could read it then."""
    tournament: bool
    """`room` is the id of a tournament."""


class InvitationCode(TypedDict):
    code: str
    uses: int
    used: int
    expires: int
    by: values.Player | None
    """Nil for the operator."""
    joined: list[values.Player]
    """In the order in which they came."""


class RecordEntry(TypedDict):
    at: int
    by: values.Player | None
    """Nil for the operator."""
    what: Deed
    player: values.Player | None
    code: str | None
    undo: bool
