"""Backups and restores that are interrupted, while the bots play on."""

import asyncio
import itertools
import random
import shutil
import signal
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from bench.chaos import wooden
from bench.chaos.bots import Scores, Witness
from classique.engine.refusals import NotFound
from classique.lobby.archive.archive import open_archive
from classique.lobby.archive.location import locate
from classique.lobby.redis import keys
from classique.lobby.redis.check import StoreError, open_redis
from classique.lobby.rooms.entries import ROOM
from classique.lobby.streams.log import Log
from classique.lobby.tournaments import keys as tournament_keys
from classique.lobby.upkeep.backup import records
from tests.rig.processes import CLASSIQUE, Process, RedisServer, command

_SIGNALS = signal.SIGINT, signal.SIGTERM, signal.SIGKILL


class Backups:
    def __init__(self, folder: Path, source: list[str], witness: Witness, chooser: random.Random) -> None:
        """`source` are the flags that name the stores."""
        self._folder, self._source, self._witness, self._chooser = folder, source, witness, chooser
        self._file, self._numbers = folder / "games.backup", itertools.count()
        self._promised: set[tuple[str, int, int, str]] | None = None
        """The actions that were confirmed before the last whole backup began."""
        self._evenings: set[tuple[str, str]] = set()
        """And the evenings that seasons had by then."""
        self._scores: dict[str, Scores] = {}
        self.checked: Counter[str] = Counter()

    async def interrupt_backup(self) -> None:
        async def is_writing() -> bool:
            return bool(self._leftovers())

        self.checked["backups cut off"] += await self._interrupt(
            is_writing, "backup", self._file, *self._source
        )
        try:
            if self._promised is not None or self._file.exists():
                list(records.read(self._file))
        except StoreError as error:
            self._complain(f"after an interrupted backup, {error}")
        await self._back_up()
        if any(each.stat().st_size for each in self._leftovers()):
            self._complain("a part of an interrupted backup is still there after the next")
        for empty in self._leftovers():
            empty.unlink()

    async def interrupt_restore(self) -> None:
        if self._promised is None:
            await self._back_up()
        redis = await RedisServer(self._folder / f"restored-{next(self._numbers)}").start()
        database = f"sqlite:///{redis.folder}/games.sqlite" if "--database" in self._source else ""
        target = "--redis", redis.url, "--database", database

        async def is_writing() -> bool:
            return not (await redis.call("GET", keys.RESTORING) or b"\n").startswith(b"\n")

        try:
            await self._interrupt(is_writing, "restore", self._file, *target)
            if await redis.call("EXISTS", keys.RESTORING):
                self.checked["restores cut off"] += 1
                await self._expect_no_start(target)
                await self._run("restore", self._file, *target)
            await self._check_restored(redis.url, database)
        finally:
            await redis.kill()
            shutil.rmtree(redis.folder)

    async def _back_up(self) -> None:
        promised = set(self._witness.confirmed)
        evenings = {(season, id) for season, ids in self._witness.seasons.items() for id in ids}
        scores = {id: dict(each) for id, each in self._witness.wooden.items()}
        await self._run("backup", self._file, *self._source)
        self._promised, self._evenings, self._scores = promised, evenings, scores

    async def _interrupt(self, is_under_way: Callable, *arguments: object) -> bool:
        """Whether the command was still at work."""
        process = Process(self._folder / "commands")
        process.spawn([CLASSIQUE, *arguments])
        while process.child.poll() is None and not await is_under_way():  # noqa: ASYNC110
            await asyncio.sleep(0.002)
        await asyncio.sleep(self._chooser.choice((0, 0.01, 0.1)))
        return bool(await process.stop(self._chooser.choice(_SIGNALS)))

    async def _run(self, *arguments: object) -> None:
        """The last fault may not be quite over: a cluster's restarted master refuses calls for 2 s."""
        for pause in 0, 1, 3:
            await asyncio.sleep(pause)
            status, told = await command(*arguments)
            if not status and "classique:" not in told:
                return
        self._complain(f"{arguments[0]} says: {told}")

    async def _expect_no_start(self, target: tuple[str, ...]) -> None:
        node = Process(self._folder / f"refused-{next(self._numbers)}")
        node.spawn([CLASSIQUE, "serve", "--port", "0", *target])
        while node.child.poll() is None and "ready at" not in node.output:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        await node.kill()
        if "restore is not finished" not in node.output:
            self._complain(f"on half a restore, a node says: {node.output}")

    async def _check_restored(self, url: str, database: str) -> None:
        logged: Counter[tuple[str, int, int, str]] = Counter()
        async with open_redis(url) as link, open_archive(link, locate(database, None)):
            for room in {room for room, *_ in self._promised}:
                try:
                    _, log = await Log(link, ROOM, room).read()
                except NotFound:
                    continue
                logged.update((room, each.act[0], each.step - 1, each.act[1]) for each in log if each.act)
            for season, id in self._evenings:
                self.checked["restored evenings"] += 1
                if not await link.call("HEXISTS", tournament_keys.evenings(season), id):
                    self._complain(f"the restored season {season} lacks {id}")
            for id, scores in self._scores.items():
                self.checked["restored wooden results"] += len(scores)
                if lost := await wooden.lost(link, id, scores):
                    self._complain(f"the restored evening {id} lacks the results of {lost}")
        self.checked["restored actions"] += len(self._promised)
        if wrong := [act for act in self._promised if logged[act] != 1]:
            self._complain(f"a restored log has {wrong[0]} {logged[wrong[0]]} times, and {len(wrong)} are so")

    def _leftovers(self) -> list[Path]:
        return list(self._folder.glob(".*partial"))

    def _complain(self, problem: str) -> None:
        self._witness.complaints.append(problem)
