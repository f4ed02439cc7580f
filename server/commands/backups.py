"""`classique backup` and `restore`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from classique.lobby.backup.restore import restore as put_back
from classique.lobby.backup.save import save
from classique.server.commands.store import DataFolder, RedisUrl, with_store

File = Annotated[Path, typer.Argument(metavar="FILE", readable=False)]


def backup(file: File, redis: RedisUrl = None, data: DataFolder = None) -> None:
    """Write all games, players and ratings to a file, while play goes on."""
    typer.echo(f"Saved to {file}: {_counted(with_store(redis, data, lambda link: save(link, file)))}")


def restore(file: File, redis: RedisUrl = None, data: DataFolder = None) -> None:
    """Put a backup into a Redis or a data folder that has no games or accounts."""
    counts = with_store(redis, data, lambda link: put_back(link, file), new=True)
    typer.echo(f"Restored from {file}: {_counted(counts)}")


def _counted(counts: Counter[str]) -> str:
    return f"{counts['Room']} rooms, {counts['Person']} players and accounts, {counts['Rated']} rated games"
