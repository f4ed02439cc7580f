"""The `lobby` frames: seeks, open tables, live games and people, read once for all viewers on a node."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import asdict, replace

from classique.engine.table import Table
from classique.lobby.pairing import announcement, seeks
from classique.lobby.pairing.batching import Batched
from classique.lobby.pairing.people import People
from classique.lobby.players import contacts
from classique.lobby.rooms.audience import Receiver
from classique.lobby.rooms.listings import Listings
from classique.lobby.services import Services
from classique.protocol import encode
from classique.protocol.frames import ListedSeek, ListedTournament, LobbyFeed, Summary, TableInfo

UPDATE_EVERY = 1.0
_TABLES, _GAMES, _SEEKS = 30, 12, 120


class Reading(NamedTuple):
    feed: LobbyFeed
    message: bytes
    blockers: dict[str, set[str]]
    """For each player, those who wait in the lobby and have blocked them."""

    def message_for(self, player: str) -> bytes:
        if not (hidden := self.blockers.get(player)):
            return self.message
        tables = [each for each in self.feed.tables if hidden.isdisjoint(_seated(each))]
        rows = [each for each in self.feed.seeks if each.player.id not in hidden]
        return encode(replace(self.feed, tables=tables, seeks=rows))


class Feed:
    def __init__(
        self,
        services: Services,
        listings: Listings,
        people: People,
        tournaments: Callable[[str | None], Awaitable[list[ListedTournament]]],
    ) -> None:
        self._tournaments = tournaments
        self._services, self._listings, self._people = services, listings, people
        self._viewers: dict[Receiver, tuple[str, str | None, bytes]] = {}
        """Who each is, the game that they have asked for, and what they were last sent."""
        self.read = Batched(services.tasks, self._read)

    def add(self, viewer: Receiver, player: str, game: str | None, message: bytes) -> None:
        self._viewers[viewer] = (player, game, message)
        viewer.send(message)

    def remove(self, viewer: Receiver) -> None:
        self._viewers.pop(viewer, None)

    async def update(self) -> None:
        for game in {game for _, game, _ in self._viewers.values()}:
            reading = await self.read(game)
            for viewer, (player, wanted, shown) in self._viewers.items():
                if wanted == game and shown != (message := reading.message_for(player)):
                    self.add(viewer, player, game, message)

    async def _read(self, game: str | None) -> Reading:
        tables, games, waiting, people, tournaments, pinned = await asyncio.gather(
            self._listings.public("waiting", game, _TABLES),
            self._listings.public("playing", game, _GAMES),
            seeks.listed(self._services, _SEEKS),
            self._people.online(),
            self._tournaments(game),
            announcement.read(self._services.redis),
        )
        # Whoever reads this is online, even if the next heartbeat has yet to count them.
        online = max(1, self._services.heartbeat.online)
        feed = LobbyFeed(
            game, online, tables.rooms, games.rooms, _rows(waiting, game), people, tournaments, pinned
        )
        listed = {row.player.id for row in feed.seeks}.union(*map(_seated, feed.tables))
        return Reading(feed, encode(feed), await contacts.blockers_among(self._services.redis, listed))


def _seated(table: Summary) -> list[str]:
    return [each.id for each in table.players if each and not each.computer]


def table_info(table: Table) -> TableInfo:
    return TableInfo(
        game=table.game, variant=table.variant, options=table.options, clock=table.clock, rated=table.rated
    )


def _rows(waiting: Iterable[seeks.Seek], game: str | None) -> list[ListedSeek]:
    """If there are too many, each seek keeps its first tables, so that no seeker is left out for another."""
    ranked = [row for seek in waiting for row in enumerate(_rows_of(seek, game))]
    kept = {row.id for _, row in sorted(ranked, key=lambda each: each[0])[:_SEEKS]}
    return [row for _, row in ranked if row.id in kept]


def _rows_of(seek: seeks.Seek, game: str | None) -> Iterator[ListedSeek]:
    for index, wish in enumerate(seek.wishes):
        if game in (None, wish.table.game) and wish not in seek.wishes[:index]:
            table = asdict(table_info(wish.table))
            yield ListedSeek(**table, id=f"{seek.id}-{index}", player=wish.player, since=seek.since)


def split_row_id(row: str) -> tuple[str, str]:
    """The seek's id, and the number of its table."""
    seek, _, index = row.partition("-")
    return seek, index or "0"
