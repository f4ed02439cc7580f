"""The connections on this node that watch a room, and what each of them is sent."""

from collections.abc import Callable, Sequence
from typing import Protocol

from classique.engine.referee.match import Match
from classique.lobby.rooms import frames
from classique.lobby.rooms.entries import Entry
from classique.lobby.streams.log import REWRITTEN
from classique.protocol import encode
from classique.protocol.frames import LegalActions
from classique.protocol.requests import Watch

_WITHOUT_STATE = frozenset(("join", "invite", "leave", "offer", "decline", "autoplay", "end", "rematch"))
MOST_REPLAYED = 100


class Receiver(Protocol):
    def send(self, message: bytes) -> None:
        """Never waits and never raises. The same object is handed to all who get the same message."""

    def send_both(self, first: bytes, second: bytes) -> None:
        """As `send`, in one write."""

    def new_fanout(self) -> "Fanout":
        """An empty group that can hold receivers of this kind."""


class Fanout(Protocol):
    """A group of receivers that are all sent the same messages."""

    def add(self, member: Receiver) -> None: ...

    def discard(self, member: Receiver) -> None: ...

    def send(self, message: bytes) -> None: ...


class Watcher:
    __slots__ = ("has_blocked", "hidden", "player", "receiver", "seat", "wants_legal")

    def __init__(
        self,
        receiver: Receiver,
        player: str,
        wants_legal: bool,
        hidden: bool,
        has_blocked: Callable[[str], bool],
    ) -> None:
        """`hidden` means that nobody is looking. `has_blocked` tells whose chat is not wanted."""
        self.receiver, self.player, self.wants_legal = receiver, player, wants_legal
        self.hidden, self.has_blocked = hidden, has_blocked
        self.seat: int | None = None


class Audience:
    def __init__(self, room: str, changed: Callable[[], None]) -> None:
        self._room, self._changed = room, changed
        self.watchers: dict[Receiver, Watcher] = {}
        self.seated: dict[Receiver, Watcher] = {}
        self._spectators: Fanout | None = None

    def add(self, watcher: Watcher, match: Match, log: Sequence[Entry], asked: Watch) -> None:
        """Opens the watcher's stream with what it lacks."""
        watcher.seat = match.seat_of(watcher.player)
        self.watchers[watcher.receiver] = watcher
        self._sort(watcher)
        if can_resume(log, asked.after, asked.at):
            for entry in log[asked.after :]:
                watcher.receiver.send(bytes(entry.frame(match.shown_as(watcher.seat))))
        else:
            watcher.receiver.send(encode(frames.snapshot(self._room, match, log, watcher.seat, asked.last)))
        if watcher.wants_legal and _is_on_turn(watcher, match):
            watcher.receiver.send(self._legal(match))
        self._changed()

    def remove(self, receiver: Receiver) -> None:
        if receiver in self.watchers:
            self._remove(receiver)
            self._changed()

    def show(self, match: Match, added: Sequence[Entry]) -> None:
        """Sends new events, to the players before the spectators, as their clocks are running."""
        has_state, legal = False, b""
        for entry in added:
            if entry.kind in ("join", "leave"):
                self._reseat(match)
            has_state |= entry.kind not in _WITHOUT_STATE
            public = bytes(entry.public)
            for receiver, watcher in self.seated.items():
                frame = bytes(entry.frame(match.shown_as(watcher.seat))) if entry.by_seat else public
                if watcher.wants_legal and has_state and entry is added[-1] and _is_on_turn(watcher, match):
                    receiver.send_both(frame, legal := legal or self._legal(match))
                else:
                    receiver.send(frame)
            if self._spectators:
                self._spectators.send(public)

    def start_over(self, match: Match, log: Sequence[Entry]) -> None:
        """Sends everybody a snapshot."""
        for watcher in list(self.watchers.values()):
            self.add(watcher, match, log, Watch(room=self._room))

    def remove_all(self, last_message: bytes) -> None:
        self.send(last_message)
        for receiver in list(self.watchers):
            self._remove(receiver)

    def send(self, message: bytes) -> None:
        for receiver in self.seated:
            receiver.send(message)
        if self._spectators:
            self._spectators.send(message)

    def _remove(self, receiver: Receiver) -> None:
        del self.watchers[receiver]
        self.seated.pop(receiver, None)
        if self._spectators:
            self._spectators.discard(receiver)

    def _reseat(self, match: Match) -> None:
        for watcher in self.watchers.values():
            watcher.seat = match.seat_of(watcher.player)
            self._sort(watcher)
        self._changed()

    def _sort(self, watcher: Watcher) -> None:
        receiver = watcher.receiver
        if watcher.seat is None:
            self.seated.pop(receiver, None)
            self._spectators = self._spectators or receiver.new_fanout()
            self._spectators.add(receiver)
        else:
            self.seated[receiver] = watcher
            if self._spectators:
                self._spectators.discard(receiver)

    def _legal(self, match: Match) -> bytes:
        return encode(LegalActions(self._room, match.step, match.legal(match.turn)))


def _is_on_turn(watcher: Watcher, match: Match) -> bool:
    return watcher.seat == match.turn is not None and not match.paused


def can_resume(log: Sequence[Entry], after: int | None, at: int | None) -> bool:
    if after is None or not 0 <= len(log) - after <= MOST_REPLAYED:
        return False
    if any(entry.kind == REWRITTEN for entry in log[after:]):
        return False
    return after == 0 or at in (None, log[after - 1].at)
