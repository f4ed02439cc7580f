"""How a room is stored: its match, and its events, each encoded once so that sending it is copying bytes."""

import secrets
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any, get_args

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import asdict, replace

from classique.engine.chance import SECRET_BYTES
from classique.engine.referee.events import Event
from classique.engine.referee.match import Match
from classique.engine.referee.older_levels import renumbered
from classique.engine.refusals import NotFound
from classique.engine.table import Table
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.streams.log import REWRITTEN, Change, Kind
from classique.lobby.streams.outbox import Delivery
from classique.protocol import encode
from classique.protocol.events import AnyEvent

EVENT_TYPES = {each.__struct_config__.tag: each for each in get_args(AnyEvent)}
_FOR_THE_OUTBOX = frozenset(
    ("join", "invite", "leave", "start", "end", "offer", "decline", "rematch", "pause", "resume")
)
_UNDOING = frozenset(("takeback", REWRITTEN))
_KIND = attrgetter("kind")
_TAKE_OVER_MS = 3000
"""After this long, any node may make the computer's move."""
_UNPLAYED_KEPT_SECONDS = 24 * 3600


_FIELDS = msgspec.msgpack.Decoder(dict[str, Any])


class Entry(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """Stored as an array in this order."""

    seq: int
    step: int
    at: int
    kind: str
    public: Raw
    by_seat: tuple[Raw, ...] = ()
    """Each seat's own frame, in a game with hidden hands."""
    numbers: tuple[int, ...] = ()
    act: tuple[int, str] | None = None

    @staticmethod
    def of(room: str, event: Event) -> "Entry":
        seq, step, at, kind, scene = event.seq, event.step, event.at, event.fact.kind, event.scene
        fields = asdict(event.fact)
        fields["room"], fields["seq"], fields["step"], fields["at"] = room, seq, step, at
        if scene:
            fields |= asdict(scene)
        frame = EVENT_TYPES[kind](**fields)
        by_seat: tuple[Raw, ...] = ()
        if event.secrets:
            own_frames = (replace(frame, view=frame.view | own) for own in event.secrets)
            by_seat = tuple(Raw(encode(each)) for each in own_frames)
        return Entry(seq, step, at, kind, Raw(encode(frame)), by_seat, event.numbers, event.act)

    def frame(self, seat: int | None) -> Raw:
        return self.by_seat[seat] if self.by_seat and seat is not None else self.public

    def fields(self, seat: int | None = None) -> dict[str, Any]:
        return _FIELDS.decode(self.frame(seat))


_ENTRIES, _JOINS = msgspec.msgpack.Decoder(Entry), msgspec.msgpack.Decoder(EVENT_TYPES["join"])
RoomDelivery = Delivery[Match, Entry]


def new_match(table: Table, host: str | None = None, private: bool = False) -> Match:
    return Match.empty(table, secrets.token_bytes(SECRET_BYTES), host, private)


def change_of(room: str, match: Match, events: Sequence[Event]) -> Change[Match, Entry]:
    return Change(match, [Entry.of(room, event) for event in events])


def concerned(match: Match, entries: Iterable[Entry]) -> set[str]:
    """The people who have a place in the room, and those who have given one up in these entries."""
    left = (entry.fields()["player"]["id"] for entry in entries if entry.kind == "leave")
    named = (each.id for each in (*match.invited, match.inviter) if each)
    return {*match.people.values(), *named, *left}


def standing(log: Sequence[Entry]) -> list[Entry]:
    """The log without the moves that were taken back."""
    if _UNDOING.isdisjoint(map(_KIND, log)):
        return list(log)
    kept, moves = dict(enumerate(log)), []
    for index, entry in enumerate(log):
        if entry.kind == "move":
            moves.append(index)
        elif entry.kind == "takeback":
            for _ in range(entry.fields()["undone"]):
                del kept[moves.pop()]
        elif entry.kind == REWRITTEN:
            del kept[index]
    return list(kept.values())


class Plays:
    """The start, moves, rolls and deals that stand. Each entry is looked at once, when first needed."""

    __slots__ = ("_entries", "_log", "_seen")

    def __init__(self) -> None:
        self._log: Sequence[Entry] = ()
        self._entries: list[Entry] = []
        self._seen = 0

    def of(self, log: Sequence[Entry]) -> Sequence[Entry]:
        if log is not self._log:
            self._log, self._entries, self._seen = log, [], 0
        for entry in log[self._seen :]:
            if entry.kind in ("start", "move", "roll", "deal"):
                self._entries.append(entry)
            elif entry.kind == "takeback":
                # Only games without rolls and deals have takebacks.
                del self._entries[-entry.fields()["undone"] :]
        self._seen = len(log)
        return self._entries


def _load_entry(data: bytes | Raw) -> Entry:
    entry = _ENTRIES.decode(data)
    if entry.kind != "join" or not (event := _JOINS.decode(entry.public)).player.computer:
        return entry
    return replace(entry, public=Raw(encode(replace(event, player=renumbered(event.player)))))


def _due(match: Match) -> int | None:
    if match.computer_on_turn:
        return min(match.at + _TAKE_OVER_MS, match.deadline or match.at + _TAKE_OVER_MS)
    return match.deadline


ROOM = Kind[Match, Entry](
    keys=ROOMS,
    load_state=Match.load,
    load_entry=_load_entry,
    missing=lambda: NotFound("room.unknown", "there is no such room"),
    due=_due,
    needs_outbox=lambda added: not _FOR_THE_OUTBOX.isdisjoint(map(_KIND, added)),
    is_active=lambda match: match.status == "playing",
    is_over=lambda match: match.result is not None,
    kept_for=lambda match: _UNPLAYED_KEPT_SECONDS if match.is_disposable else None,
    delivers_all=lambda match: match.last_call is not None or match.table.is_per_move,
)
