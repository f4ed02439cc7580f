"""Chess as browsers play it: on two nodes with the players apart, with `legal`, the lobby and spectators."""

import asyncio

from bench.speed.clients import ProtocolClient
from bench.speed.load import Game, Meter, quiet, scripts
from bench.speed.targets import Target
from bench.speed.workloads import RATE, ROOMS

VIEWERS, WATCHED_EVERY, SPECTATORS = 20, 10, 3
"""Twenty have the lobby open, and every tenth game has three spectators."""


class Browser(ProtocolClient):
    """As Chromium does, it offers compression, and then compresses all that it sends."""

    async def hello(self) -> None:
        await self.socket.open(self.port, "/ws", compress=True)
        self.token = (await self.ask("hello", token=self.token))["token"]

    async def watch(self) -> None:
        await self.ask("watch", room=self.room, legal=True)
        self.step = (await self.expect("snapshot"))["step"]
        self.socket.hand_over(self.take)


async def gather_a_crowd(target: Target) -> list[Game]:
    await target.add_node()

    async def enter(room: str | None, seat: int | None, node: int) -> Browser:
        browser = Browser(target, room, seat)
        browser.port = target.servers[node % 2].port
        await browser.enter()
        return browser

    async def table(number: int, moves: list[str]) -> Game:
        white = await enter(None, 0, number)
        clients = [white, await enter(white.room, 1, number + 1)]
        for spectator in range(0 if number % WATCHED_EVERY else SPECTATORS):
            clients.append(await enter(white.room, None, spectator))
        return Game(target, moves, clients)

    games = await asyncio.gather(*(table(*each) for each in enumerate(scripts(ROOMS))))
    for number in range(VIEWERS):
        await (viewer := Browser(target, None, number)).hello()
        await viewer.ask("lobby")
        viewer.socket.hand_over(lambda message: None)
    await quiet(target)
    return games


async def browsers(target: Target, seconds: float) -> dict:
    games = await gather_a_crowd(target)
    await Meter(target).run(games, plies=4)
    await (paced := Meter(target)).run(games, seconds, RATE, plies=30)
    await (flat := Meter(target)).run(games)
    return {
        "paced_moves_per_cpu_s": paced.per_cpu_second(),
        "p99_ms": paced.percentile(0.99),
        "moves_per_cpu_s": flat.per_cpu_second(),
    }
