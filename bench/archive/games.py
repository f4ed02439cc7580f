"""Games for the archive: some through the server's own commit and outbox, and many as copies of one row."""

import asyncio
import random
import time

from msgspec.structs import replace
from sqlalchemy import text

from classique.engine.referee.commands import Resign
from classique.lobby.archive.sql.database import Database
from classique.lobby.archive.sql.engines import begin_writing
from classique.lobby.ids import new_id
from classique.lobby.redis.keys import shard_of
from classique.lobby.rooms.entries import ROOM
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.rooms.outbox import STEPS
from classique.lobby.streams.log import EMPTY, Change, Log
from classique.lobby.streams.outbox import Outbox
from classique.protocol.values import TimeControl
from tests.engine.sitting import Sitting

PLIES, PLAYERS = 80, 2000
BEGAN, APART = 1_600_000_000_000, 60_000
"""The end of the first copy, and the time between two."""
_AT_ONCE, _ROWS_AT_ONCE = 100, 50_000
RIVAL = "gamersbaaaaa"
"""One of the busy player's opponents."""


def _spelled(number):
    """SQL for the number in such letters as an id has."""
    return f"replace(replace(CAST({number} AS TEXT), '0', 'a'), '1', 'b')"


_NUMBERS = """
    WITH RECURSIVE numbers (n) AS
    (SELECT CAST({first} AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {last})
"""
# Scattered, as random ids are.
_ROOM = _spelled("100000000000 + n * 61803398875 % 899999999999")
_SEAT = (
    f"CASE WHEN n % :every = 0 THEN :busy ELSE 'gamers' || {_spelled(f'200000 + n % {PLAYERS}')} END",
    f"'gamers' || {_spelled(f'100000 + n * 7919 / 100 % {PLAYERS}')}",
)
_OUTCOME = "CASE n % 7 WHEN 0 THEN 'drawn' ELSE CASE n % 7 % 2 WHEN {seat} THEN 'won' ELSE 'lost' END END"
_STREAMS = f"""
    INSERT INTO streams (kind, id, version, body) {_NUMBERS}
    SELECT kind, {_ROOM}, version, body FROM numbers, streams WHERE kind = 'room' AND id = :model RETURNING id
"""
_PLAYED = f"""
    INSERT INTO played {_NUMBERS}
    SELECT {{player}}, {BEGAN} + n * {APART}, {_ROOM}, 'chess', {{seat}}, {_OUTCOME}, n % 3 > 0, FALSE,
           {{other}}, {{other}}
    FROM numbers
"""


def a_rated_game():
    """Of chess, which ended two hours ago."""
    sitting = Sitting("chess", clock=TimeControl(180, 2), rated=True)
    sitting.now = round(time.time() - 7200) * 1000
    sitting.match = replace(sitting.match, clocks=sitting.match.control.initial(sitting.now))
    chooser = random.Random(1)
    for _ in range(PLIES):
        sitting.now += chooser.randrange(200, 3000)
        sitting.play_at_random(chooser, 1)
    sitting.run(Resign("0"))
    return sitting.match, sitting.log


async def finish(link, games):
    """Between so many PLAYERS that none meets another at the same time. Returns the last room."""
    match, log = a_rated_game()

    async def store(number):
        players = tuple(
            replace(player, id=f"member{100_000 + (2 * number + seat) % PLAYERS}")
            for seat, player in enumerate(match.players)
        )
        room, seated = new_id(), replace(match, players=players)
        await Log(link, ROOM, room).commit(EMPTY, Change(seated, log))
        await Outbox(link, ROOM, STEPS).deliver(room, seated, log)
        return room

    for first in range(0, games, _AT_ONCE):
        rooms = await asyncio.gather(*map(store, range(first, min(games, first + _AT_ONCE))))
    return rooms[-1]


async def multiply(link, location, model, games, busy, every):
    """Copies the archived room `model`. The player `busy` is in one of `every` copies."""
    database = Database(location)

    def copy(connection, first, last):
        begin_writing(connection)
        for seat in range(2):
            played = _PLAYED.format(
                first=first, last=last, seat=seat, player=_SEAT[seat], other=_SEAT[1 - seat]
            )
            connection.execute(text(played), {"busy": busy, "every": every})
        return connection.scalars(text(_STREAMS.format(first=first, last=last)), {"model": model}).all()

    for first in range(0, games, _ROWS_AT_ONCE):
        shards = {}
        for room in await database.run(copy, first, min(games, first + _ROWS_AT_ONCE) - 1):
            shards.setdefault(shard_of(room), []).extend((room, 1))
        for shard, fields in shards.items():
            await link.call("HSET", ROOMS.archived(shard), *fields)
    if not location.file:
        # A PostgreSQL that had filled up over years would have done this by itself.
        await database.run(lambda connection: connection.execute(text("ANALYZE")))
    await database.close()
