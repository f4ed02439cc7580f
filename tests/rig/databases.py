"""A real PostgreSQL as a process of its own, and empty databases of either kind."""

import asyncio
import contextlib
import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psutil
import psycopg
import pytest

from tests.rig.processes import Process, free_port
from tests.rig.waiting import eventually

PASSWORD = "s3cret/@#word"
# It refuses to run as root.
_AS_USER = {"user": "nobody"} if os.getuid() == 0 else {}


def _programs():
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if found is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("PostgreSQL is not installed")
    return Path(found).resolve().parent


class Postgres(Process):
    def __init__(self):
        self._programs, self.port, self._numbers = _programs(), free_port(), itertools.count()
        # The user nobody cannot enter pytest's folders.
        super().__init__(Path(tempfile.mkdtemp(prefix="classique-postgres-")))
        self._data = self.folder / "data"
        (self.folder / "password").write_text(PASSWORD)
        if _AS_USER:
            shutil.chown(self.folder, "nobody")

    async def start(self):
        if not self._data.exists():
            settings = ["--no-sync", "-U", "club", "-A", "password", "-E", "UTF8", "--no-locale"]
            command = [self._programs / "initdb", *settings, "--pwfile", self.folder / "password", self._data]
            await asyncio.to_thread(
                subprocess.run, command, check=True, stdout=subprocess.DEVNULL, cwd=self.folder, **_AS_USER
            )
        settings = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories= -c fsync=off".split()
        self.spawn([self._programs / "postgres", "-D", self._data, *settings], **_AS_USER)

        async def answers():
            assert self.child.poll() is None, self.output
            with contextlib.suppress(psycopg.OperationalError):
                return await self.execute("postgres", "SELECT 1")

        await eventually(answers, 60)
        return self

    async def execute(self, database, statement):
        login = {"host": "127.0.0.1", "port": self.port, "user": "club", "password": PASSWORD}
        async with await psycopg.AsyncConnection.connect(dbname=database, autocommit=True, **login) as server:
            return (await server.execute(statement)).statusmessage

    async def new_database(self):
        """Its URL, with the password as a person would type it."""
        await self.execute("postgres", f"CREATE DATABASE {(name := f'games{next(self._numbers)}')}")
        return f"postgresql://club:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    async def kill(self):
        """With every process that it has started, as a power cut would."""
        self.child.send_signal(signal.SIGSTOP)
        children = psutil.Process(self.child.pid).children()
        for each in children:
            each.kill()
        await super().kill()
        await eventually(lambda: not any(map(_is_alive, children)))

    async def close(self):
        if self.child:
            await self.stop(signal.SIGQUIT)
        shutil.rmtree(self.folder)


def _is_alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
