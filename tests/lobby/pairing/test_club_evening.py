"""Twenty members do everything at random while nodes are killed, and the logs are checked afterwards."""

import asyncio
import contextlib
import itertools
import random
from collections import Counter, defaultdict
from functools import partial
from typing import NamedTuple

from websockets.exceptions import ConnectionClosed, InvalidHandshake

from classique.lobby.pairing import keys
from classique.lobby.rooms.keys import ROOMS
from tests.rig.waiting import eventually
from tests.rig.wire import Wire


class Member:
    """Seeks, takes, invites, answers and blocks at random, whenever `mine` shows no game."""

    def __init__(self, number, nodes, club):
        self.chooser, self.nodes, self.club = random.Random(number), nodes, club
        self.token, self.wire, self.seek = None, None, None
        self.answered = []

    async def connect(self):
        while True:
            with contextlib.suppress(OSError, ConnectionClosed, InvalidHandshake):
                self.wire = await Wire.open(self.chooser.choice(self.nodes))
                self.token, self.seek = (await self.wire.hello(token=self.token))["token"], None
                self.id = self.wire.player["id"]
                return

    async def run(self, done):
        while not done.is_set():
            try:
                await self.act(await self.wire.ok("mine"))
            except ConnectionClosed:
                await self.connect()
            await asyncio.sleep(self.chooser.random() * 0.05)

    async def act(self, mine):
        ask, pick = self.wire.ask, self.chooser.choice
        table = {"game": "chess", "clock": {"base": pick([60, 120, 180, 240])}}
        if playing := [each["room"] for each in mine["rooms"] if each["status"] == "playing"]:
            await asyncio.sleep(0.1)
            await ask("abort", room=playing[0])
        elif mine["invitations"]:
            room, t = pick(mine["invitations"])["room"], pick(["join", "refuse"])
            if (await ask(t, room=room))["t"] == "ok":
                self.answered.append((room, t))
        elif (what := pick(["seek", "take", "invite", "invite", "table", "block", "unseek"])) == "seek":
            await ask("seek", tables=[table, table | {"game": "draughts"}][: pick([1, 2])])
        elif what == "take" and (theirs := pick(self.club).seek):
            await ask("take", seek=f"{theirs}-0")
        elif what in ("invite", "table"):
            await ask(
                "create", **table, lapse=True, invite=[pick(self.club).id] if what == "invite" else None
            )
        elif what == "block":
            await ask(pick(["block", "unblock", "unblock"]), player=pick(self.club).id)
        elif what == "unseek":
            await ask("unseek")
        self.seek = mine["seek"] and mine["seek"]["id"]


async def test_a_club_evening_on_two_nodes_of_which_one_is_killed(start_redis, start_node, cleanup):
    redis = await start_redis()
    nodes, club, done = [await start_node(redis) for _ in range(2)], [], asyncio.Event()
    club += [Member(number, nodes, club) for number in range(20)]
    for member in club:
        await member.connect()
        cleanup.push_async_callback(lambda member=member: member.wire.socket.close())

    async def stored_rooms():
        return [key.decode()[-12:] for key in await redis.call("KEYS", ROOMS.pattern)]

    async def has_rooms(count):
        return len(await stored_rooms()) > count

    async with asyncio.TaskGroup() as tasks:
        for member in club:
            tasks.create_task(member.run(done))
        for count, node in zip((150, 350), nodes, strict=True):
            await eventually(partial(has_rooms, count), 60)
            await node.kill()
            await node.start()
        await eventually(partial(has_rooms, len(await stored_rooms()) + 100), 60)
        done.set()

    async def is_settled():
        """Whatever a killed node left undone is finished by the other."""
        left = [*await redis.call("KEYS", keys.PAIRINGS), *await redis.call("KEYS", "*:unfiled")]
        return not left

    for member in club:
        await member.connect()
        await member.wire.ok("unseek")
    await eventually(is_settled)
    logs = {room: await log_of(club[0].wire, room) for room in await stored_rooms()}
    games, waiting = games_by_player(logs, await paired_seeks(redis)), defaultdict(set)
    assert sum(map(len, games.values())) > 100
    for player, own in games.items():
        for one, other in itertools.permutations(own, 2):
            # A player may ask for a second game. What they had left standing must not bring one.
            assert not other.offered < one.started <= other.started, (player, one, other)

    for room, log in logs.items():
        if not {"start", "end"} & {event["kind"] for event in log}:
            for event in (event for event in log if event["kind"] == "join"):
                waiting[event["player"]["id"]].add(room)
                assert all(game.started <= event["at"] for game in games[event["player"]["id"]]), log
    for member in club:
        mine = await member.wire.ok("mine")
        playing = {game.room for game in games[member.id] if logs[game.room][-1]["kind"] != "end"}
        assert {each["room"] for each in mine["rooms"]} == playing | waiting[member.id]
        assert all(logs[each["room"]][-1]["kind"] == "invite" for each in mine["invitations"])
        for room, t in member.answered:
            assert ("start" in [event["kind"] for event in logs[room]]) == (t == "join")
    assert min(Counter(t for member in club for _, t in member.answered)[t] for t in ("join", "refuse")) > 5


class Game(NamedTuple):
    room: str
    offered: int
    """When the player sought it or sat down. For the last to sit, that is the start itself."""
    started: int


async def log_of(wire, room):
    wire.log.clear()
    await wire.ok("watch", room=room, after=0, hidden=True)
    await wire.ok("unwatch", room=room)
    return [frame for frame in wire.log if frame["t"] == "event" and frame["room"] == room]


async def paired_seeks(redis):
    """When the seek was placed, by player and room."""
    stored = [
        await redis.call("HMGET", key, "player", "room", "at")
        for key in await redis.call("KEYS", keys.seek("*"))
    ]
    return {(player.decode(), room.decode()): int(at) for player, room, at in stored if room}


def games_by_player(logs, seeks):
    games = defaultdict(list)
    for room, log in logs.items():
        for start in (event for event in log if event["kind"] == "start"):
            for join in (event for event in log if event["kind"] == "join"):
                player = join["player"]["id"]
                games[player].append(Game(room, seeks.get((player, room), join["at"]), start["at"]))
    return games
