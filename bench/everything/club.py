"""A seeded club at any size, stored through the server's own commits and outboxes, and served by one node."""

import asyncio
import contextlib
import random
import sys
import tempfile
import time
from pathlib import Path
from unittest import mock

from argon2 import PasswordHasher
from msgspec.structs import replace

from bench.everything import events
from bench.everything.meter import Meter
from classique.engine.games import GAMES
from classique.engine.referee.commands import Resign
from classique.lobby.ids import new_id
from classique.lobby.metrics import Metrics
from classique.lobby.node import open_node
from classique.lobby.players import passwords
from classique.lobby.redis.check import open_redis
from classique.lobby.rooms.entries import ROOM
from classique.lobby.rooms.outbox import STEPS
from classique.lobby.services import Policy
from classique.lobby.slices import few_at_a_time
from classique.protocol.values import TimeControl
from tests.engine.sitting import Sitting
from tests.rig.clubs import promote
from tests.rig.play import PASSWORD
from tests.rig.processes import Node, RedisServer
from tests.rig.wire import Wire

MEMBERS, FINISHED, UNFINISHED, EVENINGS = 30, 300, 30, 10
"""At size 1. All members are online. The secretary is in every unfinished game, and in every third other."""
MATCH_ACTIONS, CHESS_PLIES, ARENA_ENTRANTS, ARENA_GAMES = 600, 50, 100, 4100
"""Of the longest games and the largest arena, which at size 10 is as large as one can be."""
_DAY = 86_400


class Club:
    def __init__(self, size, seed, folder, redis):
        self.size, self.chooser, self.folder, self.redis = size, random.Random(seed), folder, redis
        self.stores = "--redis", redis.url, "--database", f"sqlite:///{folder}/games.sqlite"

    async def stock(self, node):
        self.link, size = node.redis, self.size
        # Nobody logs in to these.
        with mock.patch.object(passwords, "_HASHER", PasswordHasher(1, 8, 1)):
            guests = [await node.tokens.new_guest(None) for _ in range(MEMBERS * size)]
            self.members = [
                await node.accounts.register(*guest, f"Учасник {number}", PASSWORD, False)
                for number, guest in enumerate(guests)
            ]
        self.tokens, self.secretary = [token for _, token in guests], self.members[0]
        await promote(self.redis, self.secretary.name)
        tables = [(game, variant) for game, rules in GAMES.items() for variant in rules.variants]
        tables += [("chess", "standard")] * len(tables)
        finished = [self._game(game, 80, variant=variant, rated=True) for game, variant in tables]
        slow = TimeControl(3 * _DAY, per_move=True)
        unfinished = [self._game(game, 12, False, variant=variant, clock=slow) for game, variant in tables]
        self.finished = await self._copies(finished, FINISHED * size, 3)
        self.unfinished = await self._copies(unfinished, UNFINISHED * size, 1)
        self.short_chess = self._game("chess", 6)
        self.long_chess = self._game("chess", CHESS_PLIES * size)
        self.long_match = self._game(
            "backgammon",
            MATCH_ACTIONS * size,
            variant="long",
            options={"points": 25},
            clock=TimeControl(10_800),
        )
        self.chess = [room for room, game in self.finished.items() if game == "chess"]
        self.arena = events.arena(self, ARENA_ENTRANTS * size, ARENA_GAMES * size)
        self.evening = await events.store(self, events.ended(events.arena(self, MEMBERS * size, self.chess)))
        self.season = await node.tournaments.seasons.make(
            self.secretary.id, "Рік", (10, 8, 6, 5, 4, 3, 2, 1), None
        )
        self.evenings = [await events.store(self, events.wooden(self)) for _ in range(EVENINGS * size)]

    async def store(self, game, secretary=True):
        """A new room, which no node has in memory."""
        match, log = game
        people = self.chooser.sample(self.members[1:], len(match.players))
        people[0] = self.secretary if secretary else people[0]
        seated = replace(match, host=people[0].id, players=tuple(people))
        return await events.commit(self.link, ROOM, STEPS, new_id(), seated, log)

    async def wire(self, member=None):
        wire = await Wire.open(self.node, ping_interval=None, max_queue=None)
        self.stack.callback(wire.socket.transport.abort)
        await wire.hello(**({} if member is None else {"token": self.tokens[member]}))
        return wire

    async def newcomer(self):
        await (wire := await self.wire()).ok("register", name=self.new_name(), password=PASSWORD)
        return wire

    def new_name(self):
        return f"Новачок {self.chooser.randrange(10**9)}"

    def _game(self, game, actions, ends=True, **table):
        sitting = Sitting(game, secret=self.chooser.randbytes(32), **table)
        sitting.now = round(time.time() - _DAY) * 1000
        for _ in range(actions):
            sitting.now += self.chooser.randrange(200, 3000)
            # A match in which cubes are thrown at random is soon over.
            if quiet := sitting.match.turn is not None and [a for a in sitting.legal if a != "double"]:
                sitting.play(self.chooser.choice(quiet))
        for seat in range(len(sitting.match.players)):
            if ends and not sitting.match.result:
                sitting.run(Resign(str(seat)))
        return sitting.match, sitting.log

    async def _copies(self, games, count, every):
        made = {}
        for numbers in few_at_a_time(range(count)):
            chosen = [self.chooser.choice(games) for _ in numbers]
            rooms = await asyncio.gather(
                *(self.store(game, n % every == 0) for n, game in zip(numbers, chosen, strict=True))
            )
            made |= {room: match.table.game for room, (match, _) in zip(rooms, chosen, strict=True)}
        return made


@contextlib.asynccontextmanager
async def open_club(size, seed):
    async with contextlib.AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        redis = await RedisServer(folder / "redis").start()
        stack.push_async_callback(redis.kill)
        club = Club(size, seed, folder, redis)
        async with open_node(redis.url, Policy(), Metrics()) as stocker:
            await club.stock(stocker)
        club.link = await stack.enter_async_context(open_redis(redis.url))
        (pause_file := folder / "pause").write_bytes(bytes(8))
        club.node = Node(
            folder / "node",
            redis,
            flags=("--no-rate-limits", *club.stores[2:], "--push-hosts", "127.0.0.1:1"),
            program=[sys.executable, "-P", Path(__file__).with_name("probe.py")],
            env={"PAUSE_FILE": str(pause_file)},
        )
        stack.push_async_callback(club.node.close)
        await club.node.start()
        club.stack, club.meter = stack, Meter(club.node, redis, pause_file)
        stack.push_async_callback(club.meter.http.aclose)
        async with club.meter.timing("archiving", "all finished games"):
            await events.archive(club, ROOM, *club.finished)
        club.boss, club.rival, *crowd = [await club.wire(number) for number in range(len(club.members))]
        for number, wire in enumerate(crowd[::2], 1):
            await club.boss.ok("follow", player=wire.player["id"])
            if number % 5 == 0:
                await wire.ok("seek", game="draughts", clock={"base": 60 + number})
        yield club
