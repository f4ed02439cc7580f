"""What a club's moderators see: reports, invitation codes, and the record of who did what.

Written by `python -m scripts.frames` from protocol/club.py. Do not edit.
"""

from typing import Literal, TypedDict

from classique.client.generated import values

Measure = Literal["mute", "ban", "reset_password"]

Deed = Literal[
    "mute", "ban", "reset_password", "promote", "make_code", "revoke_code", "close_report", "close_account"
]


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
