"""Fills a Redis with games of chess, through the server's own commit and outbox."""

import asyncio
import random
import time

from msgspec.structs import replace

from classique.engine.referee.commands import Resign
from classique.lobby.ids import new_id
from classique.lobby.redis.check import open_redis
from classique.lobby.rooms import keys
from classique.lobby.rooms.entries import ROOM
from classique.lobby.rooms.outbox import STEPS
from classique.lobby.streams.log import EMPTY, Change, Log
from classique.lobby.streams.outbox import Outbox
from classique.protocol.values import TimeControl
from tests.engine.sitting import Sitting

_AT_ONCE = 100


async def stock(url: str, games: int) -> None:
    """They are short, since only their number matters, and between a thousand pairs of players."""
    sitting = Sitting("chess", clock=TimeControl(180, 2))
    sitting.play_at_random(random.Random(1), 2)
    sitting.run(Resign("0"))
    await _store(url, sitting, games)


async def stock_waiting(url: str, games: int) -> None:
    """Per-move games whose last move was an hour ago, so that the live lists have let go of them."""
    sitting = Sitting("chess", clock=TimeControl(3 * 86_400, per_move=True))
    sitting.now = round(time.time() - 3600) * 1000
    sitting.match = replace(sitting.match, clocks=sitting.match.control.initial(sitting.now))
    sitting.play_at_random(random.Random(1), 2)
    await _store(url, sitting, games)
    async with open_redis(url) as link:
        await link.call("DEL", *(keys.listing("playing", game) for game in (keys.EVERY_GAME, "chess")))


async def _store(url: str, sitting: Sitting, games: int) -> None:
    log = sitting.log

    async def store(number: int) -> None:
        players = tuple(
            replace(player, id=f"{player.id}-{number % 1000}") for player in sitting.match.players
        )
        room, match = new_id(), replace(sitting.match, players=players)
        await Log(link, ROOM, room).commit(EMPTY, Change(match, log))
        await Outbox(link, ROOM, STEPS).deliver(room, match, log)

    async with open_redis(url) as link:
        for first in range(0, games, _AT_ONCE):
            await asyncio.gather(*map(store, range(first, min(games, first + _AT_ONCE))))
