"""Tells those who wish to know that somebody wants to play, and followers that a game has begun."""

import asyncio
from collections.abc import Collection, Iterable

from classique.engine.games import GAMES
from classique.engine.referee.match import Match
from classique.lobby.pairing import keys, seeks
from classique.lobby.pairing.feed import table_info
from classique.lobby.pairing.people import People
from classique.lobby.players import contacts, directory
from classique.lobby.players.notices import note_change, notify
from classique.lobby.push.pusher import Pusher
from classique.lobby.redis.client import RedisClient
from classique.lobby.rooms.entries import RoomDelivery
from classique.lobby.rooms.listings import read_match
from classique.lobby.services import Services
from classique.protocol.notices import PlayingNotice, SeekingNotice

MOST_CALLED = 100
"""For one seek or table, in each game. Of more who wish, so many are drawn."""
_PATIENCE_SECONDS = 2
"""Nobody is called to a seek or a table that is taken or cancelled sooner."""
_QUIET_SECONDS = 600


async def wish_of(redis: RedisClient, player: str) -> list[str]:
    scores = await asyncio.gather(*(redis.call("ZSCORE", keys.wishers(game), player) for game in GAMES))
    return [game for game, score in zip(GAMES, scores, strict=True) if score is not None]


async def set_wish(redis: RedisClient, player: str, games: Collection[str]) -> None:
    await asyncio.gather(
        *(redis.call("ZADD", keys.wishers(game), 0, player) for game in games),
        *(redis.call("ZREM", keys.wishers(game), player) for game in GAMES if game not in games),
    )
    await note_change(redis, player)


class Callers:
    """All of it runs in the background, so no seek or game waits for it."""

    def __init__(self, services: Services, people: People, pusher: Pusher) -> None:
        self._services, self._redis, self._people, self._pusher = services, services.redis, people, pusher

    def note_seek(self, seek: str) -> None:
        self._services.tasks.spawn(self._call_to_seek(seek))

    async def note_room(self, delivery: RoomDelivery) -> None:
        """A step of the outbox."""
        room, match, spawn = delivery.stream, delivery.state, self._services.tasks.spawn
        if match.status == "waiting" and match.is_open and delivery.first in delivery.news:
            spawn(self._call_to_table(room))
        elif match.is_live and not match.private and any(each.kind == "start" for each in delivery.news):
            spawn(self._tell_followers(room, match))

    async def _call_to_seek(self, seek: str) -> None:
        await asyncio.sleep(_PATIENCE_SECONDS)
        for standing in await seeks.read_open(self._services, [seek]):
            notices = (
                SeekingNotice(by=wish.player, table=table_info(wish.table), seek=f"{seek}-{n}" if n else seek)
                for n, wish in enumerate(standing.wishes)
            )
            await self._call(notices, {standing.player.id})

    async def _call_to_table(self, room: str) -> None:
        await asyncio.sleep(_PATIENCE_SECONDS)
        match = await read_match(self._redis, room)
        if match and match.status == "waiting":
            hosts = (each for each in match.players if each and each.id == match.host)
            notices = (SeekingNotice(by=host, table=table_info(match.table), room=room) for host in hosts)
            await self._call(notices, set(match.people.values()))

    async def _call(self, notices: Iterable[SeekingNotice], waiting: set[str]) -> None:
        """A bot may seek all day and night, so it calls nobody."""
        by_game: dict[str, list[SeekingNotice]] = {}
        for notice in notices:
            if not notice.by.bot:
                by_game.setdefault(notice.table.game, []).append(notice)
        for game, choice in by_game.items():
            drawn = await self._redis.call("ZRANDMEMBER", keys.wishers(game), MOST_CALLED)
            players = {each.decode() for each in drawn} - waiting
            await asyncio.gather(*(self._call_one(each, choice, waiting) for each in players))

    async def _call_one(self, player: str, choice: list[SeekingNotice], waiting: set[str]) -> None:
        """The quiet time begins only with a notice that the player can get, and can act on."""
        redis = self._redis
        if await redis.call("EXISTS", keys.called(player)):
            return
        if (known := await directory.look_up(redis, player)) is None:
            await set_wish(redis, player, ())
            return
        if not known.player.account:
            choice = [each for each in choice if not (each.table.rated or self._services.policy.members_only)]
        if not choice or known.banned or not (known.online or await self._pusher.subscriptions.of(player)):
            return
        (person,), blocks = await asyncio.gather(
            self._people.describe([known]),
            asyncio.gather(*(contacts.is_blocked(redis, player, each) for each in waiting)),
        )
        if person.playing or any(blocks):
            return
        if await redis.call("SET", keys.called(player), 1, "NX", "EX", _QUIET_SECONDS):
            await asyncio.gather(notify(redis, player, choice[0]), self._pusher.call(player, choice[0]))

    async def _tell_followers(self, room: str, match: Match) -> None:
        """One who follows several of its players is told of the first."""
        told = set(match.people.values())
        for player in match.players:
            if player and not player.computer:
                followers = set(await contacts.followers(self._redis, player.id)) - told
                told |= followers
                notice = PlayingNotice(room=room, player=player, game=match.table.game)
                await asyncio.gather(*(notify(self._redis, each, notice) for each in followers))
