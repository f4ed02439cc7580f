"""`classique backup`, `restore` and `repair`."""

import contextlib
import sys
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from classique.lobby.archive.archive import Archive
from classique.lobby.redis.client import RedisClient
from classique.lobby.upkeep import repair as repairs
from classique.lobby.upkeep.backup.records import Progress
from classique.lobby.upkeep.backup.restore import restore as put_back
from classique.lobby.upkeep.backup.save import save
from classique.lobby.upkeep.mismatch import Mismatch
from classique.server.commands.store import (
    DatabaseUrl,
    DataFolder,
    RedisUrl,
    location_of,
    opened_archive,
    with_both_stores,
    with_store,
)

File = Annotated[Path, typer.Argument(metavar="FILE", readable=False)]
Job = Callable[[RedisClient, Archive, Path, Progress], Awaitable[Counter[str]]]
_FIRST_AFTER, _ON_A_TERMINAL, _IN_A_LOG = 0.5, 0.1, 5.0


def backup(file: File, redis: RedisUrl = None, data: DataFolder = None, database: DatabaseUrl = None) -> None:
    job = partial(save, warn=lambda lack: typer.echo(f"classique: {lack}", err=True))
    with _if_interrupted("the backup is not finished"):
        counted = with_both_stores(
            redis, data, database, lambda redis, archive: _run(job, redis, archive, file), reads=True
        )
    typer.echo(f"Saved to {file}: {counted}")


def restore(
    file: File, redis: RedisUrl = None, data: DataFolder = None, database: DatabaseUrl = None
) -> None:
    with _if_interrupted("the restore is not finished, so run it again"):
        counted = with_both_stores(
            redis, data, database, lambda redis, archive: _run(put_back, redis, archive, file), new=True
        )
    typer.echo(f"Restored from {file}: {counted}")


def repair(redis: RedisUrl = None, data: DataFolder = None, database: DatabaseUrl = None) -> None:
    location = location_of(database, redis, data)

    async def run(redis: RedisClient) -> Mismatch:
        await repairs.let_go_of_lost_file(redis, location)
        async with opened_archive(redis, location) as archive:
            return await repairs.repair(redis, archive)

    found = with_store(redis, data, run)
    typer.echo(f"Found that {found}. The two agree now." if found else "There is nothing to repair.")


@contextlib.contextmanager
def _if_interrupted(outcome: str) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        typer.echo(f"classique: interrupted; {outcome}", err=True)
        raise


async def _run(job: Job, redis: RedisClient, archive: Archive, file: Path) -> str:
    with contextlib.closing(ProgressLine()) as progress:
        counts = await job(redis, archive, file, progress.show)
    told = f"{counts['room']} rooms, {counts['person']} players and accounts, {counts['rated']} rated games"
    told += f", {counts['tournament']} tournaments" * bool(counts["tournament"])
    return told + f"; left out as damaged: {counts['damaged']}" * bool(counts["damaged"])


class ProgressLine:
    """On standard error. A terminal gets one line that changes, and a log a new one now and then."""

    def __init__(self) -> None:
        self._is_terminal, self._due, self._width = sys.stderr.isatty(), time.monotonic() + _FIRST_AFTER, 0

    def show(self, what: str, done: int, total: int) -> None:
        if (now := time.monotonic()) < self._due:
            return
        line = f"{done:,} of {total:,} {what} ({100 * done // total}%)" if total else f"{done:,} {what}"
        if self._is_terminal:
            typer.echo(f"\r{line:{self._width}}", err=True, nl=False)
            self._due, self._width = now + _ON_A_TERMINAL, len(line)
        else:
            typer.echo(line, err=True)
            self._due = now + _IN_A_LOG

    def close(self) -> None:
        if self._width:
            typer.echo(f"\r{'':{self._width}}\r", err=True, nl=False)
