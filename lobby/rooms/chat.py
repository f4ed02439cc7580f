"""A room's chat. Spectators have one of their own while the game lasts, so that they cannot help a player."""

import asyncio
import secrets
from collections.abc import Awaitable, Iterable
from typing import NamedTuple

import msgspec

from classique.engine.referee.match import Match
from classique.lobby.redis.keys import shard_of
from classique.lobby.redis.scripts import Script
from classique.lobby.rooms.audience import Audience, Watcher
from classique.lobby.rooms.entries import ROOM
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.services import Services
from classique.lobby.streams import archived
from classique.protocol import encode
from classique.protocol.frames import ChatLine
from classique.protocol.values import Player

ADD_CHAT = Script("rooms/add_chat")
READ_CHAT = Script("streams/archived", "rooms/read_chat")
NEWS = "chat"
_KEPT_LINES, KEPT_SECONDS = 50, 30 * 24 * 3600


class _Line(NamedTuple):
    at: int
    aside: bool
    """Said by or to the spectators during the game."""
    message: bytes
    speaker: str


class Chat:
    def __init__(self, services: Services, room: str, audience: Audience) -> None:
        self._services, self._room, self._audience = services, room, audience
        self._lines: list[_Line] = []
        self._reading = asyncio.Lock()
        self._game_over = False

    async def say(self, match: Match, player: Player, text: str, aside: bool) -> None:
        while not await self._add(match, player, text, aside):
            if not await archived.bring_back(self._services.redis, ROOMS, self._room):
                raise ROOM.missing()

    def _add(self, match: Match, player: Player, text: str, aside: bool) -> Awaitable[int]:
        seat = match.seat_of(player.id)
        aside = (aside or seat is None) and match.result is None
        return self._services.redis.script(
            ADD_CHAT,
            (ROOMS.sets(self._room)[aside], ROOMS.sets(self._room)[not aside], ROOMS.state(self._room)),
            # A sorted set would merge equal lines, so each gets a random number.
            encode((player, seat, text, secrets.randbits(32))),
            self._services.heartbeat.now(),
            _KEPT_LINES,
            KEPT_SECONDS,
            encode(NEWS),
            self._services.redis.channel(ROOMS.state(self._room)),
        )

    async def catch_up(self) -> None:
        """Passes on the lines that are new to this node. It reads them all, as some may have been erased."""
        async with self._reading:
            redis, room, last = self._services.redis, self._room, self._lines[-1].at if self._lines else 0
            used = *ROOMS.sets(room), ROOMS.state(room), ROOMS.archived(shard_of(room))
            if isinstance(chats := await redis.script(READ_CHAT, used, room), bytes):
                chats = map((await archived.read_copy(redis, ROOMS, room)).members, (0, 1))
            known = {line.at: line for line in self._lines}
            self._lines = sorted(
                known.get(int(at)) or self._line(stored, int(at), bool(aside))
                for aside, chat in enumerate(chats)
                for stored, at in zip(chat[::2], chat[1::2], strict=True)
            )
            self._send([line for line in self._lines if line.at > last], self._audience.watchers.values())

    async def heard_by(self, match: Match, player: str) -> list[ChatLine]:
        """The lines that are kept, but for those that a player must not see before the game is over."""
        await self.catch_up()
        hears_all = match.seat_of(player) is None or match.result is not None
        lines = (line.message for line in self._lines if hears_all or not line.aside)
        return [msgspec.msgpack.decode(line, type=ChatLine) for line in lines]

    def keep_up_with(self, match: Match) -> None:
        """As the game ends, its players are sent what the spectators have said."""
        was_over, self._game_over = self._game_over, match.result is not None
        if self._game_over and not was_over:
            self._send([line for line in self._lines if line.aside], self._audience.seated.values())

    def send_recent(self, watcher: Watcher, match: Match) -> None:
        self._game_over = match.result is not None
        self._send(self._lines, [watcher])

    def _send(self, lines: list[_Line], watchers: Iterable[Watcher]) -> None:
        for watcher in watchers:
            hears_all = watcher.seat is None or self._game_over
            for line in lines:
                if (hears_all or not line.aside) and not watcher.has_blocked(line.speaker):
                    watcher.receiver.send(line.message)

    def _line(self, stored: bytes, at: int, aside: bool) -> _Line:
        player, seat, text, *_ = msgspec.msgpack.decode(stored)
        return _Line(at, aside, encode(ChatLine(self._room, player, seat, text, at)), player["id"])
