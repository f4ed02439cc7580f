"""An arena of 1,000 and a Swiss of 200, on one node: `python -m bench.tournaments.speed`.

The same bots also play at the same pace without a tournament, finding each other by seeks.
"""

import argparse
import asyncio
import gc
import random
import statistics
import time
from dataclasses import dataclass, field
from typing import Any

import chess
import msgpack
import psutil
import uvloop

from bench.speed.wire import Socket
from bench.stage import stage
from classique.client import Client, Clock
from tests.rig.play import PASSWORD
from tests.rig.processes import Node

CLOCK = {"base": 600}
_WARM_UP = 20
_SEEKS_AFTER = 3.5
"""As long as an arena makes a player wait, so that both runs have as many games in play."""
_STANDINGS = b"\xa1t\xaatournament"


def _script() -> list[str]:
    board, chooser = chess.Board(), random.Random(3)
    while len(board.move_stack) < 60:
        board.push(chooser.choice([move for move in board.legal_moves if not board.gives_check(move)]))
    return [move.uci() for move in board.move_stack]


SCRIPT = _script()


@dataclass
class Tally:
    moves: list[float] = field(default_factory=list)
    waits: list[float] = field(default_factory=list)
    starts: list[float] = field(default_factory=list)
    ends: list[float] = field(default_factory=list)
    frames: list[int] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)


class Bot:
    """Plays the script, and resigns at a random point of it."""

    def __init__(self, tally: Tally, seed: int, think: float, plies: tuple[int, int]) -> None:
        self._tally, self._chooser, self._think, self._plies = tally, random.Random(seed), think, plies
        self.socket, self._later = Socket(tally.failures.append), asyncio.get_running_loop().call_later
        self._seeks, self._ended, self._asked = False, 0.0, 0.0

    async def connect(self, node: Node, tournament: str | None) -> None:
        await self.socket.open(node.port, "/ws")
        self._seeks = tournament is None
        for t in ("hello", *(("enter", "attend") if tournament else ())):
            self._send(t, id=1, **({} if t == "hello" else {"tournament": tournament}))
            assert (answer := msgpack.unpackb(await self.socket.next()))["t"] == "ok", answer
        self.socket.hand_over(self._take)

    def seek(self) -> None:
        self._send("seek", game="chess", clock=CLOCK)

    def _send(self, t: str, **fields: Any) -> None:
        if not self.socket.dropped:
            self.socket.send(msgpack.packb({"t": t, **fields}))

    def _take(self, message: bytes) -> None:
        now, tally = time.perf_counter(), self._tally
        if _STANDINGS in message[:16]:
            return tally.frames.append(len(message))
        match msgpack.unpackb(message):
            case {"t": "ok"}:
                tally.moves.append((now - self._asked) * 1000)
            case {"t": "notice", "kind": "started", "room": room, "seat": seat}:
                self._room, self._seat, self._last = room, seat, self._chooser.randint(*self._plies)
                tally.starts.append(now)
                tally.waits += [now - self._ended] if self._ended else []
                self._send("watch", room=room)
            case {"t": "snapshot" | "event", "turn": turn, "step": step} if turn == self._seat:
                self._later(self._think * self._chooser.uniform(0.5, 1.5), self._move, step)
            case {"t": "event", "kind": "end", "room": room}:
                self._ended = now
                tally.ends.append(now)
                self._send("unwatch", room=room)
                if self._seeks:
                    self._later(_SEEKS_AFTER, self.seek)
            case {"t": "error", "message": text}:
                tally.failures.append(text)
        return None

    def _move(self, step: int) -> None:
        self._asked = time.perf_counter()
        if step > self._last:
            self._send("resign", room=self._room, id=1)
        else:
            self._send("act", room=self._room, step=step, action=SCRIPT[step - 1], id=1)


async def _gather(node: Node, bots: list[Bot], tournament: str | None) -> None:
    for first in range(0, len(bots), 20):
        await asyncio.gather(*(bot.connect(node, tournament) for bot in bots[first : first + 20]))


async def arena(players: int, seconds: int, organised: bool) -> float:
    """Prints its figures, and returns the p99 of a move."""
    tally = Tally()
    bots = [Bot(tally, seed, 1, (10, 59)) for seed in range(players)]
    async with stage(1) as (redis, (node,)), Client(node.url) as boss:
        await boss.register("Organiser", PASSWORD)
        event = await boss.tournaments.organise("Bench", "arena", "chess", clock=Clock(**CLOCK))
        await _gather(node, bots, event.id if organised else None)
        if organised:
            await event.begin()
        for bot in () if organised else bots:
            bot.seek()
        await asyncio.sleep(_WARM_UP)
        processes = [psutil.Process(each.child.pid) for each in (node, redis)]
        for measured in (tally.moves, tally.waits, tally.ends, tally.frames):
            measured.clear()
        for each in processes:
            each.cpu_percent()
        await asyncio.sleep(seconds)
        cpu = sum(each.cpu_percent() for each in processes)
        for bot in bots:
            bot.socket.drop()
    assert not tally.failures, tally.failures[:3]
    cuts = statistics.quantiles(tally.moves, n=100)
    print(
        f"{'arena' if organised else 'seeks'}: {len(tally.moves) / seconds:.0f} moves a second,"
        f" median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms; {len(tally.ends) // 2} games,"
        f" median wait {statistics.median(tally.waits):.1f} s, longest {max(tally.waits):.1f} s;"
        f" {len(tally.frames)} frames of up to {max(tally.frames, default=0)} bytes; {cpu:.0f} % of a core"
    )
    return cuts[98]


async def swiss(players: int, rounds: int) -> None:
    tally = Tally()
    bots = [Bot(tally, seed, 0.3, (2, 10)) for seed in range(players)]
    async with stage(1) as (_, (node,)), Client(node.url) as boss:
        await boss.register("Organiser", PASSWORD)
        wishes = {"clock": Clock(**CLOCK), "rounds": rounds, "rest": 0}
        event = await boss.tournaments.organise("Bench", "swiss", "chess", **wishes)
        await _gather(node, bots, event.id)
        await event.begin()
        await event.until(lambda: event.frame["status"] == "ended")
        for bot in bots:
            bot.socket.drop()
    assert not tally.failures, tally.failures[:3]
    gaps = (
        tally.starts[(done + 1) * players - 1] - tally.ends[done * players - 1] for done in range(1, rounds)
    )
    print("swiss: from the last result to the last board,", ", ".join(f"{gap:.2f}" for gap in gaps), "s")


async def main(arguments: argparse.Namespace) -> None:
    # The bots' own pauses would count as the server's.
    gc.disable()
    if arguments.only != "arena":
        await swiss(200, 9)
    for _ in range(arguments.runs * (arguments.only != "swiss")):
        without, within = [await arena(arguments.players, arguments.seconds, each) for each in (False, True)]
        print(f"the arena's p99 is {within / without:.2f} times the other")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("arena", "swiss"))
    parser.add_argument("--players", type=int, default=1000, help="in the arena")
    parser.add_argument("--seconds", type=int, default=40, help="measured, in each run")
    parser.add_argument("--runs", type=int, default=3)
    uvloop.run(main(parser.parse_args()))
