"""Scripted games of chess, and the meter that they are played under."""

from __future__ import annotations

import asyncio
import functools
import gc
import math
import random
import time
from collections.abc import Callable

import chess

from bench.speed.clients import Client
from bench.speed.targets import Target

PLIES = 80
now = time.perf_counter


@functools.cache
def script(seed: int, plies: int) -> list[str]:
    """A random legal game in UCI that no rule ends early. A long one is sparing with captures and pawns."""
    dice = random.Random(seed)
    while True:
        board, seen = chess.Board(), set()
        for _ in range(plies):
            moves = sorted(board.legal_moves, key=chess.Move.uci)
            dice.shuffle(moves)
            if board.halfmove_clock > 20:
                moves.sort(key=board.is_zeroing, reverse=True)
            elif plies > PLIES:
                moves.sort(key=board.is_zeroing)
            for move in moves:
                board.push(move)
                if (
                    (key := board.board_fen()) not in seen
                    and board.halfmove_clock < 90
                    and not board.is_game_over()
                ):
                    seen.add(key)
                    break
                board.pop()
            else:
                break
        if len(board.move_stack) == plies:
            return [move.uci() for move in board.move_stack]


def scripts(rooms: int) -> list[list[str]]:
    return [script(room % 25, PLIES) for room in range(rooms)]


class Game:
    """A room that plays one move at a time, and checks that every connection hears of each in order."""

    def __init__(self, target: Target, moves: list[str], clients: list[Client]) -> None:
        self.target, self.moves, self.clients = target, moves, clients
        self.marks = [move.encode() for move in moves]
        self.played = self.missing = 0
        self.delays: list[float] = []
        self.landed: Callable[[Game], None] = lambda game: None
        for client in clients:
            client.heard = self.heard

    def play(self) -> None:
        """The move has landed once everyone but its player has it."""
        self.missing, self.sent = len(self.clients) - 1, now()
        self.clients[self.played % 2].play(self.moves[self.played])
        self.played += 1

    def heard(self, client: Client, message: bytes) -> None:
        ply = client.plies
        if ply >= self.played or self.marks[ply] not in message:
            return self.target.fail(f"ply {ply} arrived wrong: {message[:120]!r}")
        client.plies += 1
        if client.seat != ply % 2:
            self.missing -= 1
            if not self.missing:
                self.delays.append(now() - self.sent)
                self.landed(self)


async def seat(target: Target, scripts: list[list[str]], spectators: int = 0) -> list[Game]:
    gate = asyncio.Semaphore(50)

    async def enter(room: str | None, place: int | None) -> Client:
        async with gate:
            await (client := target.client(target, room, place)).enter()
        return client

    async def table(moves: list[str]) -> Game:
        white = await enter(None, 0)
        black = await enter(white.room, 1)
        crowd = await asyncio.gather(*(enter(white.room, None) for _ in range(spectators)))
        return Game(target, moves, [white, black, *crowd])

    games = await asyncio.gather(*map(table, scripts))
    await quiet(target)
    return games


async def quiet(target: Target) -> None:
    """Lets the server finish what joining or leaving set off, so that it is not charged to the moves."""
    for _ in range(30):
        before = sum(target.cpu())
        await asyncio.sleep(0.1)
        if sum(target.cpu()) - before < 0.015:
            return


async def clear(target: Target, games: list[Game]) -> None:
    for game in games:
        for client in game.clients:
            client.leave()
    await quiet(target)
    target.hang_up()


class Meter:
    """Adds up wall time and server CPU over the stretches in which moves are played, and no others."""

    def __init__(self, target: Target) -> None:
        self.target, self.delays = target, []
        self.wall = self.cpu = self.redis = 0.0

    async def run(
        self, games: list[Game], seconds: float = math.inf, rate: int | None = None, plies: float = math.inf
    ) -> None:
        """Each room moves as soon as its last move has landed or, given a rate, at its next slot."""
        loop, dice = asyncio.get_running_loop(), random.Random(0)
        done, left = loop.create_future(), len(games)
        gap = len(games) / rate if rate else 0
        offsets = {game: dice.random() * gap for game in games}

        def advance(game: Game) -> None:
            nonlocal left
            due = max(start + offsets[game] + len(game.delays) * gap, moment := now())
            if game.played == len(game.moves) or len(game.delays) == plies or due >= start + seconds:
                left -= 1
                if not left:
                    done.set_result(None)
            elif rate:
                loop.call_later(due - moment, game.play)
            else:
                game.play()

        gc.collect()
        gc.disable()
        before, start = self.target.cpu(), now()
        try:
            for game in games:
                game.landed, game.delays = advance, []
                advance(game)
            await done
        finally:
            gc.enable()
        self.wall += now() - start
        redis, servers = (after - earlier for after, earlier in zip(self.target.cpu(), before, strict=True))
        self.cpu, self.redis = self.cpu + redis + servers, self.redis + redis
        self.delays += [delay for game in games for delay in game.delays]

    def percentile(self, share: float) -> float:
        return round(sorted(self.delays)[int(share * len(self.delays))] * 1000, 2)

    def per_cpu_second(self, each: int = 1) -> int:
        return round(len(self.delays) * each / max(self.cpu, 0.01))
