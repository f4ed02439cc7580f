"""Carries what happens to a player into their tournaments: a new name, a login, a ban, an erasure."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Iterable

from classique.engine.refusals import NotFound
from classique.engine.tournaments import commands
from classique.engine.tournaments.book import Book
from classique.lobby.players import directory
from classique.lobby.players import keys as player_keys
from classique.lobby.rooms.ratings import Ratings
from classique.lobby.services import Services
from classique.lobby.slices import few_at_a_time
from classique.lobby.tournaments.listings import Listings
from classique.protocol.values import Player

_AT_ONCE = 50


class Entrants:
    def __init__(
        self, services: Services, listings: Listings, run: Callable[[str, commands.Command], Awaitable[None]]
    ) -> None:
        self._redis, self._tasks, self._listings, self._run = services.redis, services.tasks, listings, run

    def note_change(self, player: str) -> None:
        """It has been announced that the player has changed. If this is lost, an audit finds a ban."""
        self._tasks.spawn(self._recheck(player))

    async def transfer(self, guest: str, account: Player) -> None:
        for tournament in await self._listings.own(guest):
            rated = await Ratings(self._redis).with_rating(account, tournament)
            await self._tell([tournament.id], commands.Transfer(guest, rated))

    async def remove(self, player: str) -> None:
        await self._tell(await self._listings.unfinished_ids(player), commands.Remove(player))

    async def audit(self, tournament: str, book: Book) -> None:
        players = [player for player in book.numbers if player not in book.barred]
        for some in few_at_a_time(players, _AT_ONCE):
            bans = await asyncio.gather(
                *(self._redis.call("HGET", player_keys.player(each), "banned") for each in some)
            )
            for player in (player for player, banned in zip(some, bans, strict=True) if banned):
                await self._tell([tournament], commands.Remove(player))

    async def _recheck(self, player: str) -> None:
        ids = await self._listings.unfinished_ids(player)
        if ids and (known := await directory.look_up(self._redis, player)):
            await self._tell(ids, commands.Remove(player) if known.banned else commands.Rename(known.player))

    async def _tell(self, tournaments: Iterable[str], command: commands.Command) -> None:
        for tournament in tournaments:
            with contextlib.suppress(NotFound):
                await self._run(tournament, command)
