"""The loads that only Classique is put under: all four games, a crowd, pairing and reconnecting."""

import asyncio
import random
import resource
from collections.abc import Awaitable, Callable

import msgpack

from bench.speed.clients import ProtocolClient
from bench.speed.load import Game, Meter, now, quiet, scripts, seat
from bench.speed.targets import Target
from bench.speed.wire import Socket
from bench.speed.workloads import ROOMS
from classique.engine.games import GAMES

OPTIONS = {"backgammon": {"points": 25, "cube": False}, "dominoes": {"points": 250}}
CROWD, SEEKERS = 20_000, 2000
_ACTIONS_EACH = 20
_PLIES_BEFORE_RETURN = 20
_SPARE_FILES = 200


class Improviser(ProtocolClient):
    """Asks for `legal` as a browser does, and plays any action as soon as it has the list."""

    def begin(self, done: asyncio.Future[None], tally: list[int]) -> None:
        self.done, self.tally, self.chooser = done, tally, random.Random(self.room)
        self.socket.hand_over(self.take)

    def take(self, message: bytes) -> None:
        frame = msgpack.unpackb(message)
        if frame["t"] == "legal" and self.plies < _ACTIONS_EACH:
            self.plies += 1
            self.tally[0] += 1
            self.send("act", room=self.room, step=frame["step"], action=self.chooser.choice(frame["actions"]))
        elif (frame["t"] == "legal" or frame.get("kind") == "end") and not self.done.done():
            self.done.set_result(None)
        elif frame["t"] == "error":
            self.fail(frame["message"])


async def games(target: Target, seconds: float) -> dict:
    async def table(game: str) -> list[Improviser]:
        host, guest = pair = [Improviser(target, None, place) for place in (0, 1)]
        await asyncio.gather(host.hello(), guest.hello())
        made = await host.ask("create", game=game, options=OPTIONS.get(game), clock={"base": 3600})
        await guest.ask("join", room=made["room"])
        for each in pair:
            each.room = made["room"]
            await each.ask("watch", room=each.room, legal=True)
        return pair

    figures = {}
    for game in GAMES:
        tally, cpu = [0], 0.0
        while cpu < seconds / 2:
            tables = await asyncio.gather(*(table(game) for _ in range(ROOMS)))
            await quiet(target)
            ends, before = [asyncio.get_running_loop().create_future() for _ in tables], sum(target.cpu())
            for pair, end in zip(tables, ends, strict=True):
                for each in pair:
                    each.begin(end, tally)
            await asyncio.gather(*ends)
            cpu += sum(target.cpu()) - before
            target.hang_up()
        figures[f"{game}_per_cpu_s"] = round(tally[0] / cpu)
    return figures


async def crowd(target: Target, seconds: float) -> dict:
    """Games go on among as many watching connections as the limit on open files allows."""
    connections = min(CROWD, resource.getrlimit(resource.RLIMIT_NOFILE)[0] - _SPARE_FILES) // 100 * 100
    await seat(target, [[]] * (connections // 100 - 4), 98)
    await (meter := Meter(target)).run(await seat(target, scripts(ROOMS)), seconds, 500)
    return {
        "connections": connections,
        "p50_ms": meter.percentile(0.5),
        "p99_ms": meter.percentile(0.99),
        "total_mib": round(target.rss() / 2**20),
    }


async def comings(target: Target, seconds: float) -> dict:
    """Pairing, from `seek` to the first snapshot, and reconnecting, from a new socket to a snapshot."""
    players = [ProtocolClient(target, None, None) for _ in range(SEEKERS)]

    async def pair(player: ProtocolClient) -> None:
        await player.ask("seek", game="chess", clock={"base": 3600})
        matched = await player.expect("matched")
        player.room, player.seat = matched["room"], matched["seat"]
        await player.watch()

    async def come_back(player: ProtocolClient) -> None:
        target.sockets.append(socket := Socket(target.fail))
        player.socket.drop()
        player.socket = socket
        await player.resume()

    async def timed(name: str, step: Callable[[ProtocolClient], Awaitable[None]]) -> dict:
        await quiet(target)
        before, began = sum(target.cpu()), now()
        await asyncio.gather(*map(step, players))
        took = round(now() - began, 2)
        await quiet(target)
        return {f"{name}_in_s": took, f"{name}_per_cpu_s": round(SEEKERS / (sum(target.cpu()) - before))}

    await asyncio.gather(*(player.hello() for player in players))
    paired = await timed("paired", pair)
    tables: dict[str, list[ProtocolClient]] = {}
    for player in sorted(players, key=lambda player: player.seat):
        tables.setdefault(player.room, []).append(player)
    games = [Game(target, *each) for each in zip(scripts(len(tables)), tables.values(), strict=True)]
    await Meter(target).run(games, plies=_PLIES_BEFORE_RETURN)
    return paired | await timed("reconnected", come_back)
