"""The connections on this node that attend a tournament, and the frames that keep them up to date."""

import asyncio
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import msgspec

from classique.lobby.rooms.audience import Receiver
from classique.lobby.rooms.chat_log import Line
from classique.lobby.services import Services
from classique.lobby.tournaments import keys
from classique.lobby.tournaments.views import View
from classique.protocol import encode

_EVERY = 1.0
_BYTES_A_SECOND, _BYTES_AT_ONCE = 2_000_000, 30_000
"""A large audience is served a few at a time, and less often, so that no move waits behind it."""
_RENEW_EVERY, _RENEWAL_HOLDS_MS = 2.0, 5000
_ATTENDING = msgspec.msgpack.Decoder(tuple[int, list[str]])


@dataclass(slots=True)
class _Attendee:
    player: str
    version: int
    sent: float
    has_blocked: Callable[[str], bool]


class Audience:
    def __init__(self, services: Services, tournament: str, view: Callable[[], View]) -> None:
        self._services, self._view, self._key = services, view, keys.attending(tournament)
        self._attendees: dict[Receiver, _Attendee] = {}
        self._version = 0
        self._shared = 0.0

    def __len__(self) -> int:
        return len(self._attendees)

    def add(
        self, receiver: Receiver, player: str, has_blocked: Callable[[str], bool], lines: list[Line]
    ) -> None:
        receiver.send(self._view().frame(player))
        self._attendees[receiver] = _Attendee(player, self._version, time.monotonic(), has_blocked)
        self.tell(lines, [receiver])
        self._note_comings()

    def tell(self, lines: list[Line], receivers: Iterable[Receiver] = ()) -> None:
        """Lines of the chat, to all by default."""
        for receiver in receivers or self._attendees:
            for line in lines:
                if not self._attendees[receiver].has_blocked(line.speaker):
                    receiver.send(line.message)

    def remove(self, receiver: Receiver) -> None:
        if self._attendees.pop(receiver, None):
            self._note_comings()

    def remove_all(self) -> None:
        self._attendees.clear()

    def note_change(self) -> None:
        self._version += 1
        if self._attendees:
            self._services.tasks.retry(self._send)

    def renew(self) -> None:
        """Tells the other nodes that those who attend here still do."""
        if self._attendees and time.monotonic() - self._shared >= _RENEW_EVERY:
            self._note_comings()

    async def everywhere(self) -> set[str]:
        """The ids of those who attend on any node."""
        services, players = self._services, self._players()
        stored = await services.redis.call("HGETALL", self._key)
        for node, packed in zip(stored[::2], stored[1::2], strict=True):
            at, theirs = _ATTENDING.decode(packed)
            if services.heartbeat.now() - at > _RENEWAL_HOLDS_MS:
                await services.redis.call("HDEL", self._key, node)
            elif node.decode() != services.node:
                players.update(theirs)
        return players

    def _players(self) -> set[str]:
        return {each.player for each in self._attendees.values()}

    def _note_comings(self) -> None:
        self._shared = time.monotonic()
        self._services.tasks.retry(self._share, self.__len__)

    async def _share(self) -> None:
        services = self._services
        packed = encode((services.heartbeat.now(), list(self._players())))
        await asyncio.gather(
            services.redis.call("HSET", self._key, services.node, packed),
            services.redis.call("PEXPIRE", self._key, _RENEWAL_HOLDS_MS),
        )
        # A crowd that arrives together shares a write.
        await asyncio.sleep(len(packed) / 50_000)

    async def _send(self) -> None:
        while behind := [each for each in self._attendees.items() if each[1].version != self._version]:
            await asyncio.sleep(min(attendee.sent for _, attendee in behind) + _EVERY - time.monotonic())
            if not self._attendees:
                return
            view, version, unpaused = self._view(), self._version, 0
            for receiver, attendee in list(self._attendees.items()):
                due = attendee.version < version and time.monotonic() - attendee.sent >= _EVERY
                if due and self._attendees.get(receiver) is attendee:
                    receiver.send(frame := view.frame(attendee.player))
                    attendee.version, attendee.sent = version, time.monotonic()
                    if (unpaused := unpaused + len(frame)) > _BYTES_AT_ONCE:
                        await asyncio.sleep(unpaused / _BYTES_A_SECOND)
                        unpaused = 0
