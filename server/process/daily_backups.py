"""A backup for each day of the last week. A process of low priority makes it, so that no move waits."""

import asyncio
import contextlib
import logging
import os
import pickle
import shutil
import subprocess
import sys
import time
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from classique.engine.refusals import Unavailable
from classique.lobby.archive.archive import open_archive
from classique.lobby.archive.location import Location
from classique.lobby.redis.check import StoreError, open_redis
from classique.lobby.upkeep.backup.save import save
from classique.lobby.upkeep.backup.whole_file import remove_leftovers
from classique.lobby.upkeep.keys import CLOSED
from classique.server.process.logs import start_logging
from classique.server.process.signals import stop_as_on_ctrl_c

KEPT_FOR = timedelta(days=7)
LEFT_FREE = 100 * 2**20
"""Bytes. A backup must not fill the disk that the games need."""
_NAME = "daily-%Y-%m-%d.backup"
_FIRST_AFTER, _AGAIN_AFTER = 60, 3600
_MODULE = "classique.server.process.daily_backups"

log = logging.getLogger(_MODULE)


class Plan(NamedTuple):
    folder: Path
    makes_new: bool
    """If not, those that are there still go when their week is over."""


class DailyBackups:
    def __init__(self, plan: Plan, url: str, database: Location | None) -> None:
        self._plan, self._url, self._database = plan, url, database
        self._process: subprocess.Popen[bytes] | None = None
        self._day: date | None = None
        # A server that has only just been set up has nothing to save.
        self._next = time.monotonic() + (0 if backups_in(plan.folder) else _FIRST_AFTER)

    def keep_up(self) -> None:
        """To be called often."""
        if self._process and self._process.poll() is None:
            return
        self._process, today = None, date.today()
        if time.monotonic() < self._next and self._day in (None, today):
            return
        self._day, self._next = today, time.monotonic() + _AGAIN_AFTER
        kept = backups_in(self._plan.folder)
        if (self._plan.makes_new and today not in kept) or any(day <= today - KEPT_FOR for day in kept):
            try:
                self._start()
            except OSError as error:
                log.error("the daily backup has failed", extra={"cause": str(error)})

    def stop(self) -> None:
        if self._process:
            self._process.terminate()
            try:
                self._process.wait(1)
            except subprocess.TimeoutExpired:
                self._process.kill()
                self._process.wait()

    def _start(self) -> None:
        command = [sys.executable, "-P", "-m", _MODULE, logging.getLevelName(log.getEffectiveLevel())]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, process_group=0)
        assert self._process.stdin
        # Other users can read a command line, and the URLs may hold passwords.
        with self._process.stdin as job:
            pickle.dump((self._plan, self._url, self._database), job)


def backups_in(folder: Path) -> dict[date, Path]:
    found = {}
    with contextlib.suppress(OSError):
        for file in folder.iterdir():
            with contextlib.suppress(ValueError):
                found[datetime.strptime(file.name, _NAME).date()] = file
    return found


async def run(plan: Plan, url: str, database: Location | None) -> None:
    """Old ones go first, which makes room, and even if no new one can be made."""
    try:
        await _delete_old(plan, url)
        if plan.makes_new and date.today() not in backups_in(plan.folder):
            await _make(plan.folder / date.today().strftime(_NAME), url, database)
            await _delete_old(plan, url)
    except (StoreError, Unavailable, OSError) as error:
        log.error("the daily backup has failed", extra={"cause": str(error)})


async def _make(file: Path, url: str, database: Location | None) -> None:
    def check_room(*_: object) -> None:
        if shutil.disk_usage(file.parent).free < LEFT_FREE:
            raise StoreError(f"the disk of {file.parent} is nearly full; free some space, or pass --backups")

    file.parent.mkdir(0o700, parents=True, exist_ok=True)
    async with open_redis(url) as redis, open_archive(redis, database) as archive:
        counts = await save(redis, archive, file, check_room)
    log.info("the daily backup is made", extra={"file": file, "rooms": counts["room"]})


async def _delete_old(plan: Plan, url: str) -> None:
    remove_leftovers(plan.folder)
    kept, last_day = backups_in(plan.folder), date.today() - KEPT_FOR
    for day, file in sorted(kept.items()):
        is_the_last_resort = plan.makes_new and day == max(kept)
        if day <= last_day and (not is_the_last_resort or await _was_one_closed(url, day, last_day)):
            file.unlink(missing_ok=True)


async def _was_one_closed(url: str, first: date, last: date) -> bool:
    """Whether an account was closed on those days."""
    since, until = (int(time.mktime(day.timetuple())) * 1000 for day in (first, last + timedelta(days=1)))
    async with open_redis(url) as redis:
        return bool(await redis.call("ZCOUNT", CLOSED, since, until))


if __name__ == "__main__":
    os.nice(10)
    start_logging(sys.argv[1])
    stop_as_on_ctrl_c()
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(run(*pickle.load(sys.stdin.buffer)))
