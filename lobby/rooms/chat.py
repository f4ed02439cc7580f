"""A room's chat. Spectators have one of their own while the game lasts, so that they cannot help a player."""

from collections.abc import Iterable
from functools import partial

import msgspec

from classique.engine.referee.match import Match
from classique.lobby.rooms.audience import Audience, Watcher
from classique.lobby.rooms.chat_log import ChatLog, Line
from classique.lobby.rooms.entries import ROOM
from classique.lobby.services import Services
from classique.protocol.frames import ChatLine
from classique.protocol.values import Player


class Chat:
    def __init__(self, services: Services, room: str, audience: Audience) -> None:
        self._log, self._audience = ChatLog(services, ROOM, room, partial(ChatLine, room)), audience
        self._game_over = False

    async def say(self, match: Match, player: Player, text: str, aside: bool) -> None:
        seat = match.seat_of(player.id)
        await self._log.add(player, text, seat, (aside or seat is None) and match.result is None)

    async def catch_up(self) -> None:
        self._send(await self._log.catch_up(), self._audience.watchers.values())

    async def heard_by(self, match: Match, player: str) -> list[ChatLine]:
        """The lines that are kept, but for those that a player must not see before the game is over."""
        await self.catch_up()
        hears_all = match.seat_of(player) is None or match.result is not None
        lines = (line.message for line in self._log.lines if hears_all or not line.aside)
        return [msgspec.msgpack.decode(line, type=ChatLine) for line in lines]

    def keep_up_with(self, match: Match) -> None:
        """As the game ends, its players are sent what the spectators have said."""
        was_over, self._game_over = self._game_over, match.result is not None
        if self._game_over and not was_over:
            self._send([line for line in self._log.lines if line.aside], self._audience.seated.values())

    def send_recent(self, watcher: Watcher, match: Match) -> None:
        self._game_over = match.result is not None
        self._send(self._log.lines, [watcher])

    def _send(self, lines: list[Line], watchers: Iterable[Watcher]) -> None:
        for watcher in watchers:
            hears_all = watcher.seat is None or self._game_over
            for line in lines:
                if (hears_all or not line.aside) and not watcher.has_blocked(line.speaker):
                    watcher.receiver.send(line.message)
