"""The connections on this node that watch a room, and what each of them is sent."""

from collections.abc import Callable, Sequence
from typing import Protocol

from classique.engine.match import Match
from classique.lobby.rooms import frames
from classique.lobby.rooms.entries import Entry, encode

MOST_REPLAYED = 100


class Receiver(Protocol):
    def send(self, message: bytes) -> None:
        """Never waits and never raises. The same object is handed to all who get the same message."""


class Watcher:
    __slots__ = ("player", "receiver", "seat", "wants_legal")

    def __init__(self, receiver: Receiver, player: str, wants_legal: bool) -> None:
        self.receiver, self.player, self.wants_legal = receiver, player, wants_legal
        self.seat: int | None = None


class Audience:
    def __init__(self, room: str, changed: Callable[[], None]) -> None:
        self._room, self._changed = room, changed
        self.watchers: dict[Receiver, Watcher] = {}

    def admit(
        self, watcher: Watcher, match: Match, log: Sequence[Entry], after: int | None, at: int | None
    ) -> None:
        """Opens the watcher's stream with what it lacks."""
        watcher.seat = match.seat_of(watcher.player)
        self.watchers[watcher.receiver] = watcher
        if after is not None and _can_resume(log, after, at):
            for entry in log[after:]:
                watcher.receiver.send(bytes(entry.frame(watcher.seat)))
        else:
            watcher.receiver.send(encode(frames.snapshot(self._room, match, log, watcher.seat)))
        self._prompt(match, [watcher])
        self._changed()

    def dismiss(self, receiver: Receiver) -> None:
        if self.watchers.pop(receiver, None):
            self._changed()

    def show(self, match: Match, added: Sequence[Entry]) -> None:
        if any(entry.kind in ("join", "leave") for entry in added):
            self._reseat(match)
        for entry in added:
            public = bytes(entry.public)
            own = [bytes(frame) for frame in entry.by_seat]
            for watcher in self.watchers.values():
                watcher.receiver.send(own[watcher.seat] if own and watcher.seat is not None else public)
        self._prompt(match, list(self.watchers.values()))

    def start_over(self, match: Match, log: Sequence[Entry]) -> None:
        """For when Redis has lost events that were shown."""
        for watcher in list(self.watchers.values()):
            self.admit(watcher, match, log, None, None)

    def tell(self, message: bytes) -> None:
        for receiver in self.watchers:
            receiver.send(message)

    def _reseat(self, match: Match) -> None:
        for watcher in self.watchers.values():
            watcher.seat = match.seat_of(watcher.player)
        self._changed()

    def _prompt(self, match: Match, watchers: Sequence[Watcher]) -> None:
        if match.turn is None:
            return
        if on_turn := [watcher for watcher in watchers if watcher.wants_legal and watcher.seat == match.turn]:
            actions = match.legal(match.turn)
            message = encode({"t": "legal", "room": self._room, "step": match.step, "actions": actions})
            for watcher in on_turn:
                watcher.receiver.send(message)


def _can_resume(log: Sequence[Entry], after: int, at: int | None) -> bool:
    if not 0 <= len(log) - after <= MOST_REPLAYED:
        return False
    return after == 0 or at in (None, log[after - 1].at)
