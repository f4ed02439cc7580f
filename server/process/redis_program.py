"""Finds a Redis server program, and fetches conda-forge's if the machine has none."""

import asyncio
import fcntl
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import platformdirs

from classique.lobby.redis.check import OLDEST_REDIS, StoreError

_VERSION = "8"
_PROGRAM = "bin/redis-server"
_FETCH_SECONDS = 300


def find_program(say: Callable[[str], None]) -> Path:
    for name in ("redis-server", "valkey-server"):
        if (found := shutil.which(name)) and _major_version(Path(found)) >= OLDEST_REDIS:
            return Path(found).absolute()
    return fetch_program(_VERSION, say)


def fetch_program(version: str, say: Callable[[str], None]) -> Path:
    """Into the user's cache folder, unless it is there."""
    prefix = platformdirs.user_cache_path("classique") / f"redis-{version}"
    try:
        _install(version, prefix, say)
    except (OSError, subprocess.SubprocessError) as error:
        cause = f"{prefix.parent}: {error.strerror}" if isinstance(error, OSError) else _failed(error)
        raise StoreError(
            f"cannot install Redis ({cause}); install redis-server {OLDEST_REDIS} or later "
            "(apt install redis-server, brew install redis), or pass --redis URL"
        ) from None
    return prefix / _PROGRAM


def _failed(error: subprocess.SubprocessError) -> str:
    told = error.stderr.strip().splitlines() if isinstance(error, subprocess.CalledProcessError) else []
    return ": ".join(["the download failed", *told[-1:]])


def _install(version: str, prefix: Path, say: Callable[[str], None]) -> None:
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with prefix.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if (prefix / "complete").exists() and (prefix / _PROGRAM).exists():
            return
        say(f"No Redis {OLDEST_REDIS} or later on the PATH: installing conda-forge's into {prefix}")
        shutil.rmtree(prefix, ignore_errors=True)
        # In a process of its own, so that a node does not carry the installer's memory and threads.
        command = [sys.executable, "-m", __name__, version, str(prefix)]
        subprocess.run(command, check=True, capture_output=True, text=True, timeout=_FETCH_SECONDS)
        (prefix / "complete").touch()


def _major_version(program: Path) -> int:
    try:
        told = subprocess.run([program, "--version"], capture_output=True, timeout=10, check=False).stdout
    except (OSError, subprocess.SubprocessError):
        return 0
    version = re.search(rb"v=(\d+)\.", told)
    return int(version[1]) if version else 0


async def _fetch(version: str, prefix: Path) -> None:
    from rattler import VirtualPackage, install, solve

    records = await solve(
        ["conda-forge"], [f"redis-server {version}.*"], virtual_packages=VirtualPackage.detect()
    )
    await install(records, prefix, show_progress=False)


if __name__ == "__main__":
    asyncio.run(_fetch(sys.argv[1], Path(sys.argv[2])))
