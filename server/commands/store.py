"""What all commands that use Redis share: the flags that find it, and one line for a failure."""

import asyncio
import contextlib
import logging
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from pathlib import Path
from typing import Annotated, TypeVar

import platformdirs
import typer

from classique.engine.refusals import Refusal, Unavailable
from classique.lobby.archive.archive import Archive, open_archive
from classique.lobby.archive.location import Location, locate
from classique.lobby.redis.check import StoreError, open_redis
from classique.lobby.redis.client import RedisClient
from classique.lobby.upkeep.backup import unfinished
from classique.lobby.upkeep.migrations import migrate
from classique.server.process.daily_backups import Plan
from classique.server.process.listener import CannotListen
from classique.server.process.private_redis import url_of_folder
from classique.server.process.signals import stop_as_on_ctrl_c

T = TypeVar("T")
RedisUrl = Annotated[
    str | None,
    typer.Option(
        "--redis", envvar="CLASSIQUE_REDIS", metavar="URL", help="A Redis to use instead of a private one."
    ),
]
DataFolder = Annotated[
    Path | None,
    typer.Option(
        "--data",
        envvar="CLASSIQUE_DATA",
        metavar="DIR",
        readable=False,
        help="Where the private Redis keeps the games. By default, in the user's data folder.",
    ),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="CLASSIQUE_DATABASE",
        metavar="URL",
        help="For past games: sqlite:///FILE or postgresql://... With a private Redis, a file in --data.",
    ),
]
BackupsFolder = Annotated[
    str | None,
    typer.Option(
        "--backups",
        envvar="CLASSIQUE_BACKUPS",
        metavar="DIR",
        help="Where a week of daily backups is kept, or none. With a private Redis, a folder in --data.",
    ),
]


def data_folder(given: Path | None) -> Path:
    return (given or platformdirs.user_data_path("classique")).expanduser().absolute()


def backups_of(backups: str | None, redis: str | None, data: Path | None) -> Plan | None:
    given = (backups or "").strip()
    if given.lower() not in ("", "none"):
        return Plan(Path(given).expanduser().absolute(), makes_new=True)
    return None if redis else Plan(data_folder(data) / "backups", makes_new=not given)


def location_of(database: str | None, redis: str | None, data: Path | None) -> Location | None:
    with one_line_on_failure():
        return locate(database, None if redis else data_folder(data))


@contextlib.contextmanager
def one_line_on_failure() -> Iterator[None]:
    try:
        yield
    except* (StoreError, CannotListen, Refusal) as errors:
        typer.echo(f"classique: {errors.exceptions[0]}", err=True)
        sys.exit(1)


@contextlib.asynccontextmanager
async def opened_archive(redis: RedisClient, location: Location | None) -> AsyncIterator[Archive]:
    """The line with which a command fails gives the cause, in place of the log."""
    logging.getLogger("classique.lobby.archive").setLevel(logging.ERROR)
    async with open_archive(redis, location) as archive:
        try:
            yield archive
        except Unavailable:
            if archive.trouble:
                raise StoreError(archive.trouble) from None
            raise


def with_store(
    redis: str | None,
    data: Path | None,
    job: Callable[[RedisClient], Awaitable[T]],
    new: bool = False,
    reads: bool = False,
) -> T:
    """Works whether or not a server is running. A restore is `new`: its data folder need not be there yet.

    A job that only `reads` leaves the stored format as it is.
    """

    async def run(url: str) -> T:
        async with open_redis(url) as redis:
            if not reads:
                await migrate(redis)
            if not reads and not new:
                await unfinished.check(redis)
            return await job(redis)

    # Like Ctrl-C, a request to stop then takes the folder's Redis along.
    stop_as_on_ctrl_c()
    with (
        one_line_on_failure(),
        contextlib.nullcontext(redis) if redis else url_of_folder(data_folder(data), typer.echo, new) as url,
    ):
        return asyncio.run(run(url))


def with_both_stores(
    redis: str | None,
    data: Path | None,
    database: str | None,
    job: Callable[[RedisClient, Archive], Awaitable[T]],
    new: bool = False,
    reads: bool = False,
) -> T:
    location = location_of(database, redis, data)

    async def run(redis: RedisClient) -> T:
        async with opened_archive(redis, location) as archive:
            return await job(redis, archive)

    return with_store(redis, data, run, new, reads)
