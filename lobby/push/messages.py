"""Which notices are worth a message, what it says, and for how long."""

from typing import Literal, NamedTuple

import msgspec

from classique.engine.referee.match import Match
from classique.engine.referee.offers import waiting_for
from classique.protocol.notices import (
    EndedNotice,
    HurryNotice,
    InvitedNotice,
    Notice,
    OfferedNotice,
    SeekingNotice,
    StartedNotice,
    TurnNotice,
)
from classique.protocol.push import Ending, PushMessage
from classique.protocol.values import Player

_SHORTEST, _LONGEST = 60, 14 * 24 * 3600
_CALL_SECONDS = 300
_REPEATS_AFTER_MS = 600_000
"""An offer that is made again and again rings a device once in this time."""


class Message(NamedTuple):
    room: str
    seq: int
    about: str
    """Equal for two messages that tell of the same thing."""
    text: bytes
    seconds: int
    """How long the service is to keep it for a device that is off."""


def message_for(player: str, notice: Notice, match: Match, now: int) -> Message | None:
    seat = match.seat_of(player)
    others = [each for each in match.players if each and each.id != player]
    kind: Literal["turn", "invited", "started", "hurry", "offered", "ended"]
    turn, deadline = f"turn {match.step} {match.flag_falls}", match.flag_falls
    match notice:
        case InvitedNotice():
            kind, about, others = "invited", "invited", [notice.by]
        # The computer answers at once, and whoever has just switched away from it needs no calling back.
        case StartedNotice() | TurnNotice() if all(each.computer for each in others):
            return None
        # The one who moves first gets both notices, and needs one message.
        case StartedNotice():
            kind, about = "started", turn
        case TurnNotice():
            kind, about = "turn", turn
        case HurryNotice():
            kind, about, deadline = "hurry", f"hurry {match.step}", notice.deadline
        # In real time, only a paused game has players who are not expected at the board.
        case OfferedNotice() if match.paused or not match.table.is_real_time:
            kind, about = "offered", f"{notice.what} {match.step} {match.at // _REPEATS_AFTER_MS}"
        case EndedNotice(cause="refused", by=Player() as by) if by.id != player:
            kind, about, others = "ended", "ended", [by]
        case EndedNotice() if match.started and not match.table.is_real_time and len(match.people) > 1:
            kind, about = "ended", "ended"
        case _:
            return None
    on_turn = seat is not None and seat == match.turn
    content = PushMessage(
        kind=kind,
        room=notice.room,
        game=match.table.game,
        others=others,
        on_turn=on_turn,
        deadline=deadline if on_turn else None,
        what=next(reversed(waiting_for(match, seat)), None),
        outcome=_outcome(match, seat) if kind == "ended" else None,
    )
    ends = deadline or match.deadline
    seconds = min(max((ends - now) // 1000, _SHORTEST), _LONGEST) if ends else _LONGEST
    return Message(notice.room, match.seq, about, msgspec.json.encode(content), seconds)


def call_to_play(notice: SeekingNotice) -> Message:
    """Each takes the place of the last. One that cannot be delivered soon would find nobody waiting."""
    room, game = notice.room or None, notice.table.game
    content = PushMessage(
        kind="seeking", room=room, game=game, others=[notice.by], on_turn=False, deadline=None
    )
    return Message("seeking", 0, f"{notice.seek or room}", msgspec.json.encode(content), _CALL_SECONDS)


def _outcome(match: Match, seat: int | None) -> Ending:
    assert match.result
    if match.result.reason == "aborted":
        return "refused" if match.closed else "aborted"
    return "won" if seat in match.result.winners else "lost" if match.result.winners else "drawn"
