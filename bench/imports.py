"""Importing a large PGN, beside python-chess only reading it: `python -m bench.imports`.

The server is the default one, with its own Redis and SQLite. The file has 500 random games of 90 to 190
plies, over and over under other names. The last import runs while two people play.
"""

import argparse
import asyncio
import io
import random
import statistics
import tempfile
import time
from pathlib import Path

import chess
import chess.pgn
import psutil

from bench.engines.meanwhile import p99
from classique.client import Client
from tests.rig.processes import Node


def file_of(games: int, seed: int) -> str:
    chooser, texts = random.Random(seed), []
    for _ in range(min(games, 500)):
        board, plies = chess.Board(), chooser.randint(90, 190)
        while board.ply() < plies and (moves := list(board.legal_moves)):
            board.push(chooser.choice(moves))
        texts.append(chess.pgn.Game.from_board(board).accept(chess.pgn.StringExporter(headers=False)))
    return "".join(
        f'[Event "Open {seed}"]\n[Site "Hall"]\n[Date "2026.03.31"]\n[Round "{number % 9 + 1}"]\n'
        f'[White "Player {number}"]\n[Black "Player {number + 1}"]\n[Result "*"]\n[WhiteElo "1800"]\n'
        f'[BlackElo "1750"]\n[TimeControl "5400+30"]\n\n{texts[number % len(texts)]}\n\n'
        for number in range(games)
    )


def read_only(text: str) -> tuple[float, float]:
    """Seconds, and those of CPU."""
    file, began, cpu = io.StringIO(text), time.perf_counter(), time.process_time()
    while chess.pgn.read_game(file):
        pass
    return time.perf_counter() - began, time.process_time() - cpu


def cpu_of(node: Node) -> float:
    server = psutil.Process(node.child.pid)
    return sum(sum(each.cpu_times()[:2]) for each in (server, *server.children(recursive=True)))


async def imported(node: Node, text: str) -> tuple[float, float]:
    async with Client(node.url) as me:
        began, cpu = time.perf_counter(), cpu_of(node)
        answer = await me.api.import_games(text)
        assert len(answer["rooms"]) == text.count("[Event "), answer["skipped"][:1]
        return time.perf_counter() - began, cpu_of(node) - cpu


async def measure(node: Node, games: int) -> None:
    print(f"one game, with the start of the reader: {(await imported(node, file_of(1, 0)))[0]:.2f} s")
    print(f"one more: {(await imported(node, file_of(1, 1)))[0] * 1000:.0f} ms")
    for count in (games // 10, games):
        text = file_of(count, count)
        (ours, our_cpu), (theirs, their_cpu) = await imported(node, text), read_only(text)
        print(
            f"{count} games, {len(text) / 1e6:.1f} MB: {ours:.2f} s, python-chess {theirs:.2f} s, "
            f"{ours / theirs:.2f}x; in CPU time {our_cpu:.2f} s, {our_cpu / their_cpu:.2f}x"
        )
    async with Client(node.url) as white, Client(node.url) as black:
        quiet, busy = [await p99(white, black)], []
        running = asyncio.create_task(imported(node, text))
        while not running.done():
            busy.append(await p99(white, black))
        await running
        quiet.append(await p99(white, black))
    idle, meanwhile = statistics.mean(quiet), statistics.median(busy[:-1] or busy)
    print(f"a move's p99: {idle:.2f} ms, and {meanwhile:.2f} ms ({meanwhile / idle:.2f}x) meanwhile")


async def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.imports", description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder:
        node = Node(Path(folder))
        try:
            await node.start()
            await measure(node, games)
        finally:
            await node.close()


if __name__ == "__main__":
    asyncio.run(main())
