"""Who is online, over all nodes, and what they are doing."""

import asyncio
import contextlib
import itertools
import time
from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import asdict

from classique.lobby.pairing import keys
from classique.lobby.pairing.batching import Batched
from classique.lobby.players.directory import Known
from classique.lobby.players.online import Online
from classique.lobby.rooms.listings import STILL_MS, Listings
from classique.lobby.services import Services
from classique.protocol import encode
from classique.protocol.frames import Person
from classique.protocol.values import Player

SHARE_EVERY = 0.5
_MOST = 100
_KEPT_SECONDS = 10
_FRESH_SECONDS = 0.5
_NEWEST_ROOMS = 20


class People:
    """Each node stores a bounded sample of its players, so the cost does not grow with their number."""

    def __init__(self, services: Services, online: Online[Any], listings: Listings) -> None:
        self._services, self._online, self._listings = services, online, listings
        self._shared: tuple[list[Player], float] = ([], 0.0)
        self._read: tuple[list[Person], float] = ([], 0.0)
        self._refresh = Batched(services.tasks, self._read_all)

    async def share(self) -> None:
        here, now = self._online.newest(_MOST), time.monotonic()
        if here != self._shared[0] or (here and now - self._shared[1] > _KEPT_SECONDS / 3):
            key = keys.people(self._services.node)
            await self._services.redis.call("SET", key, encode(here), "EX", _KEPT_SECONDS)
            self._shared = (here, now)

    async def online(self) -> list[Person]:
        """Accounts before guests, and each by name. Bots have places of their own, so no crowd hides them."""
        return await self._refresh(None)

    async def describe(self, players: Iterable[Known]) -> list[Person]:
        return await asyncio.gather(*(self._person(each.player, each.online) for each in players))

    async def _read_all(self, _: None) -> list[Person]:
        if time.monotonic() - self._read[1] > _FRESH_SECONDS:
            redis, others = (
                self._services.redis,
                await self._services.heartbeat.live_nodes() - {self._services.node},
            )
            samples = [self._online.newest(_MOST)]
            for stored in await asyncio.gather(
                *(redis.call("GET", keys.people(node)) for node in sorted(others))
            ):
                with contextlib.suppress(msgspec.ValidationError):
                    samples.append(msgspec.msgpack.decode(stored, type=list[Player]) if stored else [])
            players = {each.id: each for row in itertools.zip_longest(*samples) for each in row if each}
            ranked = sorted(players.values(), key=lambda each: not each.account)
            chosen = [each for each in ranked if not each.bot][:_MOST]
            chosen += [each for each in ranked if each.bot][:_MOST]
            chosen.sort(key=lambda each: (not each.account, each.name.casefold(), each.id))
            self._read = (await self.describe(Known(each, True, False) for each in chosen), time.monotonic())
        return self._read[0]

    async def _person(self, player: Player, online: bool) -> Person:
        recent = self._services.heartbeat.now() - STILL_MS
        unfinished = await self._listings.unfinished(player.id, _NEWEST_ROOMS, outline=True)
        games = {
            room: match
            for room, match in unfinished.items()
            if match.status == "playing"
            and not match.paused
            and ((match.is_live and not match.awaited) or match.at > recent)
        }
        public = (room for room, match in games.items() if not match.private)
        return Person(**asdict(player), online=online, playing=bool(games), room=next(public, None))
