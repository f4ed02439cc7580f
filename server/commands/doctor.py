"""`classique doctor`: how a server is, and what is wrong with it. It works whether or not that runs."""

import asyncio
import contextlib
import platform
import shutil
import sys
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from importlib.metadata import version
from pathlib import Path

import typer

from classique.engine.games import GAMES
from classique.engine.refusals import Unavailable
from classique.lobby.archive.location import Location, locate
from classique.lobby.clock.heartbeat import live_nodes
from classique.lobby.redis.check import StoreError, delays_writes, open_redis, risks, versions
from classique.lobby.redis.target import without_password
from classique.lobby.thinking.compiled import compiled_engines
from classique.lobby.upkeep import mismatch
from classique.lobby.upkeep.backup import records, unfinished
from classique.lobby.workers import WorkerFailed, Workers
from classique.server.commands.store import (
    BackupsFolder,
    DatabaseUrl,
    DataFolder,
    RedisUrl,
    backups_of,
    data_folder,
    opened_archive,
)
from classique.server.process.daily_backups import LEFT_FREE, Plan, backups_in
from classique.server.process.private_redis import url_of_folder

_ENGINE_SECONDS = 60
_LITTLE_ROOM = 5 * LEFT_FREE


def doctor(
    redis: RedisUrl = None,
    data: DataFolder = None,
    database: DatabaseUrl = None,
    backups: BackupsFolder = None,
) -> None:
    """Exits with 1 if anything is wrong."""
    visit, plan = _Visit(), backups_of(backups, redis, data)
    folders = [] if redis else [data_folder(data)]
    _say("Classique", f"{version('classique')}, on Python {platform.python_version()}")
    with visit.noting():
        location = locate(database, None if redis else folders[0])
        with contextlib.nullcontext(redis) if redis else url_of_folder(folders[0], typer.echo, False) as url:
            asyncio.run(visit.stores(url, without_password(redis) if redis else str(folders[0]), location))
    existing = [each for each in folders if each.is_dir()]
    visit.disks([*existing, *([plan.folder] if plan else [])])
    with visit.noting():
        visit.backups(plan)
    with compiled_engines(typer.echo, *existing):
        asyncio.run(visit.engines())
    typer.echo("\n".join(["", *(f"Wrong: {each}" for each in visit.faults)]) or "\nNothing is wrong.")
    sys.exit(bool(visit.faults))


def _say(what: str, how: str) -> None:
    typer.echo(f"{what:12}{how}")


class _Visit:
    def __init__(self) -> None:
        self.faults: list[str] = []
        self._is_running = False

    @contextlib.contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except* (StoreError, Unavailable) as errors:
            self.faults.append(str(errors.exceptions[0]))

    async def stores(self, url: str, shown: str, location: Location | None) -> None:
        async with open_redis(url) as redis:
            _say("Redis", f"{', '.join(await versions(redis, url))}, at {shown}")
            self._is_running = bool(workers := len(await live_nodes(redis)))
            _say("Running", f"{workers} worker{'s' * (workers > 1)}" if workers else "no")
            self.faults += [f"Redis is unsafe: {each}" for each in await risks(redis, url)]
            if await delays_writes(redis):
                self.faults.append("Redis would lose the last moves in a power cut; set appendfsync always")
            await unfinished.check(redis)
            _say("Past games", location.shown if location else "in Redis")
            if not workers:
                mismatch.check_file(location)
            async with opened_archive(redis, location) as archive:
                if found := await mismatch.find(redis, archive):
                    self.faults.append(f"{found}; {mismatch.CURE}")
                if not await archive.health.is_well():
                    self.faults.append("the database has just failed a node; the log has the cause")

    def disks(self, folders: list[Path]) -> None:
        disks = {each.stat().st_dev: each for each in reversed(folders) if each.is_dir()}
        for folder in disks.values():
            free = shutil.disk_usage(folder).free
            _say("Free disk", f"{free / 2**30:,.1f} GiB in {folder}")
            if free < _LITTLE_ROOM:
                self.faults.append(f"the disk of {folder} is nearly full; free some space")

    def backups(self, plan: Plan | None) -> None:
        if not (plan and plan.makes_new):
            _say("Backup", "none are made; to have them, pass --backups DIR")
            return
        kept = backups_in(plan.folder)
        if last := max(kept, default=None):
            made = datetime.fromtimestamp(kept[last].stat().st_mtime)
            _say("Backup", f"{made:%Y-%m-%d %H:%M}, {kept[last]}")
            for _ in records.read(kept[last]):
                pass
        else:
            _say("Backup", "none yet")
        if self._is_running and not (last and last >= date.today() - timedelta(days=1)):
            self.faults.append(
                "there is no recent backup; if the server has run for some minutes, its log says why"
            )

    async def engines(self) -> None:
        workers = Workers("classique.lobby.thinking.trial")
        try:
            for game in GAMES:
                try:
                    name = await workers.ask(game.encode(), _ENGINE_SECONDS)
                    _say(game.capitalize(), f"played by {name.decode().strip()}")
                except WorkerFailed as failure:
                    self.faults.append(
                        f"the engine of {game} has {failure.how}: {str(failure).splitlines()[-1]}"
                    )
        finally:
            await workers.close()
