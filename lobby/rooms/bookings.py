"""Keeps a player from being started in two timed games at once.

Their rooms are in different slots, so no commit can see both. A start therefore claims its players in the
lobby's slot first, and its outbox turns the claim into a booking. Whatever a player left standing before
a booking, be it a seek or an offer with `lapse`, can start no game after it.
"""

import asyncio
import contextlib
import secrets
from collections.abc import Awaitable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from classique.engine.referee.commands import Accept, Command, Join, Offer
from classique.engine.referee.match import Match
from classique.engine.refusals import Conflict, Unavailable
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.scripts import Script
from classique.lobby.rooms import keys
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.rooms.listings import read_match
from classique.lobby.services import Services
from classique.lobby.streams.archived import has_been_archived
from classique.protocol.values import Player

BOOK = Script("rooms/book")
CLAIM = Script("rooms/obstacle", "rooms/claim")
KEPT_SECONDS = 3600
_CLAIM_MS = 5000
"""Longer than a commit can take, and than a pairing waits whose node has died."""
_SURPRISE_MS = 1000
_PAUSE = 0.02


class Terms(NamedTuple):
    """A player may be started unless this field of their booking has reached `since`."""

    field: Literal["at", "unasked", ""] = ""
    since: int = 0

    @staticmethod
    def standing(since: int) -> "Terms":
        """For a seek, a seat or an offer that was left standing."""
        return Terms("at", since)

    @staticmethod
    def asking(player: Player, now: int) -> "Terms":
        """For one who asks now, and cannot know yet of a game that has just come to them. A bot can cope."""
        return Terms() if player.bot else Terms("unasked", now - _SURPRISE_MS)


class Obstacle(NamedTuple):
    player: str
    room: str | None = None
    """The game that they are booked for. None if they are claimed, or their seek has ended."""
    at: int = 0

    def passed(self) -> Terms:
        """For a player who asks, and whom this game does not surprise. A later one still would."""
        return Terms("unasked", self.at + 1)

    @staticmethod
    def read(reply: Sequence[Any], players: Sequence[str]) -> "Obstacle":
        index, *booked = reply
        return (
            Obstacle(players[index], booked[0].decode(), int(booked[1]))
            if booked
            else Obstacle(players[index])
        )


def terms_for(before: Match, command: Command, after: Match) -> dict[str, Terms]:
    """For each person whom the command starts. Only a seek, or an offer with `lapse`, sets any."""
    terms = dict.fromkeys(after.people.values(), Terms())
    if isinstance(command, Join) and command.sought is not None:
        terms[command.player.id] = Terms.standing(command.sought)
    elif before.lapses and isinstance(command, Join | Offer | Accept):
        asker = command.player.id if isinstance(command, Join) else command.player
        terms |= {
            each.id: Terms.asking(each, after.at) for each in after.players if each and each.id == asker
        }
    return terms | {
        player: Terms.standing(since) for player, since in before.lapses.items() if player in terms
    }


def other_game_begun() -> Conflict:
    return Conflict("room.other_game_begun", "another game of yours has just begun")


def book(redis: RedisClient, player: str, room: str, started: int) -> Awaitable[object]:
    return redis.script(BOOK, (keys.booking(player),), room, KEPT_SECONDS, room, started)


async def booked_at(redis: RedisClient, player: str) -> int:
    """When the player's last timed game started, or 0."""
    return int(await redis.call("HGET", keys.booking(player), "at") or 0)


class Bookings:
    def __init__(self, services: Services) -> None:
        self._redis, self._heartbeat, self._watches = services.redis, services.heartbeat, services.watches

    def new_claim(self, room: str) -> str:
        return f"{room} {self._heartbeat.now() + _CLAIM_MS} {secrets.token_hex(4)}"

    async def claim(self, room: str, terms: Mapping[str, Terms]) -> str | Obstacle:
        """The claim, which must be released if the game does not start."""
        claim = self.new_claim(room)
        binding = any(each.field for each in terms.values())
        try:
            refused = await self._redis.script(
                CLAIM,
                [keys.booking(player) for player in terms],
                *(claim, KEPT_SECONDS, *(part for each in terms.values() for part in each)),
                waits=binding,
            )
        except Unavailable:
            # A start that nothing could stop need not wait while the lobby's slot moves.
            if binding:
                raise
            return claim
        return Obstacle.read(refused, list(terms)) if refused else claim

    async def release(self, claim: str, players: Sequence[str]) -> None:
        with contextlib.suppress(Unavailable):
            await asyncio.gather(
                *(self._redis.script(BOOK, (keys.booking(each),), claim, 0) for each in players)
            )

    async def settle(self, player: str) -> None:
        """Decides a claim on the player by its room, as its node may have died, or else waits a moment."""
        if claim := await self._redis.call("HGET", keys.booking(player), "claim"):
            room, until, _ = claim.decode().split()
            expired = int(until) < self._heartbeat.now()
            match = await read_match(self._redis, room)
            if match and match.started and match.seat_of(player) is not None:
                await book(self._redis, player, room, match.started)
            elif expired or (match and match.started):
                await self.release(claim.decode(), [player])
            else:
                await asyncio.sleep(_PAUSE)

    async def is_no_surprise(self, obstacle: Obstacle) -> bool:
        """Whether the player has opened the game that they were booked for, or it has ended already."""
        assert obstacle.room
        if self._watches(obstacle.player, obstacle.room):
            return True
        match = await read_match(self._redis, obstacle.room)
        if match is None:
            return await has_been_archived(self._redis, ROOMS, obstacle.room)
        return not match.is_playing(obstacle.player)
