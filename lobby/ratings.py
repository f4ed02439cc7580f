"""Ratings as they are stored. They share one slot, so that one script moves all of a game's, once."""

import asyncio
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from classique.engine import rating
from classique.engine.facts import Player
from classique.engine.games import GAMES
from classique.engine.match import Match
from classique.engine.rating import Rating
from classique.lobby.rooms.entries import encode
from classique.lobby.store import keys, scripts
from classique.lobby.store.link import Argument, Link

_ESTABLISHED = 100_000
"""Added to a rank, so that a lucky first game does not head a leaderboard."""
_MOST_POINTS = 1000


class Counted(Struct, frozen=True, array_like=True):
    """A line of the ledger, stored as an array in this order."""

    room: str
    game: str
    players: list[str]
    ratings: list[Rating]


class Ratings:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def sitter(self, player: Player, game: str) -> Player:
        """The player as a room of this game shows them."""
        if not player.account:
            return player
        current = _unpacked(await self._link.call("HGET", keys.ratings(game), player.id))
        return replace(player, rating=round(current.rating), provisional=current.provisional)

    async def settle(self, room: str, match: Match) -> None:
        """Any node may do this for a finished game, any number of times."""
        game, players = match.table.game, [player.id for player in match.players if player]
        while not await self._count(room, game, players, lambda before: rating.after(match, before)):
            pass

    async def replay(self, line: bytes) -> None:
        """Counts a game again from another store's ledger."""
        counted = msgspec.msgpack.decode(line, type=Counted)
        while not await self._count(counted.room, counted.game, counted.players, lambda _: counted.ratings):
            pass

    async def _count(
        self, room: str, game: str, players: list[str], rate: Callable[[list[Rating]], list[Rating]]
    ) -> bool:
        stored = await self._link.call("HMGET", keys.ratings(game), *players)
        after = rate(before := list(map(_unpacked, stored)))
        changes = [(round(old.rating), round(new.rating)) for old, new in zip(before, after, strict=True)]
        arguments: list[Argument] = [room, encode(changes), encode(Counted(room, game, players, after))]
        for player, read, new in zip(players, stored, after, strict=True):
            rank = repr(new.rating + _ESTABLISHED * (not new.provisional))
            arguments += [player, read or "", encode(new), rank, encode((new.at, round(new.rating)))]
        histories = (keys.history(game, each) for each in players)
        used = (keys.RATED, keys.LEDGER, keys.ratings(game), keys.leaderboard(game), *histories)
        return bool(await self._link.script(scripts.RATE, used, *arguments))

    async def changes(self, room: str) -> list[dict[str, int]] | None:
        """For each seat of a game that has been rated."""
        if (stored := await self._link.call("HGET", keys.RATED, room)) is None:
            return None
        return [{"before": before, "after": after} for before, after in msgspec.msgpack.decode(stored)]

    async def of(self, player: str) -> dict[str, dict[str, Any]]:
        stored = await asyncio.gather(
            *(self._link.call("HGET", keys.ratings(game), player) for game in GAMES)
        )
        return {game: _told(_unpacked(each)) for game, each in zip(GAMES, stored, strict=True)}

    async def history(self, player: str, game: str) -> list[Any]:
        """The latest pairs of a time and a rating, oldest first."""
        points = await self._link.call("LRANGE", keys.history(game, player), -_MOST_POINTS, -1)
        return [msgspec.msgpack.decode(point) for point in points]

    async def leaders(self, game: str, limit: int, first: int) -> tuple[list[dict[str, Any]], int | None]:
        """A page of the leaderboard without the banned, and where the next one starts."""
        ids = await self._link.call("ZRANGE", keys.leaderboard(game), first, first + limit, "REV")
        rows = await asyncio.gather(*(self._leader(game, player.decode()) for player in ids[:limit]))
        return [row for row in rows if row], first + limit if len(ids) > limit else None

    async def _leader(self, game: str, player: str) -> dict[str, Any] | None:
        (name, banned), stored = await asyncio.gather(
            self._link.call("HMGET", keys.player(player), "name", "banned"),
            self._link.call("HGET", keys.ratings(game), player),
        )
        return (
            None if banned or not name else {"id": player, "name": name.decode(), **_told(_unpacked(stored))}
        )


def _unpacked(stored: bytes | None) -> Rating:
    return msgspec.msgpack.decode(stored, type=Rating) if stored else Rating()


def _told(each: Rating) -> dict[str, Any]:
    figures = {"rating": round(each.rating), "deviation": round(each.deviation)}
    return figures | {"games": each.games, "provisional": each.provisional}
