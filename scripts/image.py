"""Builds the Dockerfile with buildah, and plays in the image: `python -m scripts.image`, as root."""

import argparse
import asyncio
import contextlib
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path

import httpx
import psutil

from classique.client import Client
from tests.rig.databases import Postgres
from tests.rig.play import FOOLS_MATE, PASSWORD, play, sit_down
from tests.rig.processes import Process, RedisServer, free_port
from tests.rig.waiting import eventually

CHECKOUT = Path(__file__).resolve().parents[1]
IMAGE, STAND_IN = "localhost/classique-check", "localhost/classique-stand-in"
USER = 10001
CHROOT = ("--isolation", "chroot")
"""It needs no container runtime, and shares the machine's network."""
AUTHORITIES = "/etc/ssl/certs/ca-certificates.crt"


def buildah(*arguments: str | Path) -> str:
    return subprocess.run(
        ["buildah", *arguments], check=True, stdout=subprocess.PIPE, text=True
    ).stdout.strip()


def make_stand_in() -> None:
    """Debian with its own Python 3.11. It trusts this machine's authorities, as a mirror may need."""
    container = buildah("from", "scratch")
    try:
        root = Path(buildah("mount", container))
        bootstrap = ["debootstrap", "--variant=minbase", "--include=python3-venv,python-is-python3"]
        subprocess.run([*bootstrap, "bookworm", root], check=True)
        shutil.copyfile(AUTHORITIES, root / "etc/authorities.crt")
        path = "PATH=/usr/local/bin:/usr/local/sbin:/usr/sbin:/usr/bin:/sbin:/bin"
        trust = [f"--env={name}=/etc/authorities.crt" for name in ("PIP_CERT", "NODE_EXTRA_CA_CERTS")]
        buildah("config", f"--env={path}", *trust, container)
        buildah("commit", "--quiet", container, STAND_IN)
    finally:
        buildah("rm", container)


def build(on_stand_in: bool) -> None:
    if on_stand_in and STAND_IN not in buildah("images", "--format", "{{.Name}}").split():
        make_stand_in()
    base = ["--pull-never", f"--build-arg=BASE={STAND_IN}"] if on_stand_in else []
    # Only Docker's format keeps the HEALTHCHECK.
    subprocess.run(["buildah", "bud", *CHROOT, "--format=docker", *base, "-t", IMAGE, CHECKOUT], check=True)


class Deployment:
    """A volume and a port, on which one container follows another."""

    def __init__(self, folder: Path, **settings: str) -> None:
        self._folder, self._port = folder, free_port()
        self._settings = {"HOST": "127.0.0.1", "PORT": self._port, "ARCHIVE_AFTER": 0} | settings
        self._config = json.loads(buildah("inspect", "--type=image", IMAGE))["Docker"]["config"]
        [self._mount_point] = self._config["Volumes"]
        self.volume, self.url = folder / "volume", f"http://127.0.0.1:{self._port}"

    @contextlib.asynccontextmanager
    async def container(self) -> AsyncIterator[psutil.Process]:
        """Runs the image's own command until its health check passes, and later stops it as Docker does."""
        name, runner = buildah("from", "--pull-never", IMAGE), Process(self._folder)
        run = ["buildah", "run", *CHROOT, f"--volume={self.volume}:{self._mount_point}"]
        run += [*(f"--env=CLASSIQUE_{key}={value}" for key, value in self._settings.items()), name, "--"]

        async def is_healthy() -> bool:
            check = [*run, *self._config["Healthcheck"]["Test"][1:]]
            return (await asyncio.to_thread(subprocess.run, check, capture_output=True)).returncode == 0

        def is_ready() -> bool:
            assert runner.child.poll() is None, runner.output
            return "ready at" in runner.output[earlier:]

        try:
            # Otherwise buildah mounts a volume of its own over the one that it is given.
            buildah("config", f"--volume={self._mount_point}-", name)
            if not self.volume.exists():
                # Docker starts a new volume as a copy of the image's folder, with its owner.
                copy = ["cp", "-a", buildah("mount", name) + self._mount_point, self.volume]
                await asyncio.to_thread(subprocess.run, copy, check=True)
            assert not await is_healthy(), "the health check passes without a server"
            earlier = len(runner.output)
            runner.spawn([*run, *self._config["Entrypoint"], *self._config["Cmd"]])
            await eventually(is_ready, 120)
            await eventually(is_healthy)
            inside = psutil.Process(runner.child.pid).children(recursive=True)
            server = next(each for each in inside if each.name() == "classique")
            yield server
            server.terminate()
            assert await asyncio.to_thread(runner.child.wait, 10) == 0, runner.output
            assert "Traceback" not in runner.output, runner.output
        finally:
            if runner.child and runner.child.poll() is None:
                await runner.stop()
            buildah("rm", name)

    async def get(self, path: str) -> str:
        async with httpx.AsyncClient(trust_env=False) as http:
            return (await http.get(self.url + path)).raise_for_status().text

    async def has_archived(self) -> bool:
        return "classique_archived_total 1" in await self.get("/metrics")

    def archived(self) -> int:
        """Opened as immutable, so that root leaves no file of its own in the volume."""
        with contextlib.closing(
            sqlite3.connect(f"file:{self.volume}/archive.sqlite?immutable=1", uri=True)
        ) as archive:
            return archive.execute("SELECT count(*) FROM streams").fetchone()[0]


async def check_one_server(folder: Path) -> None:
    deployment = Deployment(folder)
    async with contextlib.AsyncExitStack() as cleanup:
        async with deployment.container() as server:
            users = {each.uids().effective for each in (server, *server.children(recursive=True))}
            assert users == {USER}, users
            assert "/assets/" in await deployment.get("/")
            print(f"ok: healthy, serves the page, and runs as user {USER}")
            players = [await cleanup.enter_async_context(Client(deployment.url)) for _ in range(2)]
            await players[0].register("Keeper", PASSWORD)
            finished = await sit_down(*players)
            await play(finished, FOOLS_MATE)
            await eventually(deployment.has_archived, 60)
            running = await sit_down(*players)
            await play(running, FOOLS_MATE[:2])

        assert deployment.archived() == 1
        assert {file.lstat().st_uid for file in deployment.volume.rglob("*")} == {USER}
        print("ok: stops cleanly, with a finished game in the volume's SQLite archive")

        async with deployment.container(), asyncio.timeout(120):
            await play(running, FOOLS_MATE[2:])
            assert running[0].result
            newcomer = await cleanup.enter_async_context(Client(deployment.url))
            await newcomer.login("Keeper", PASSWORD)
            assert "Qh4#" in await newcomer.api.export(finished[0].id)
            print(
                "ok: a new container has the account and the archived game, and the running one is played out"
            )
            engine = (await newcomer.review(finished[0].id))["engine"]
            assert engine.startswith("Stockfish"), engine
            print(f"ok: reviewed by {engine}")


async def check_two_nodes(folder: Path) -> None:
    """As in compose.yaml, but with this machine's Redis and PostgreSQL."""
    async with contextlib.AsyncExitStack() as cleanup:
        redis, postgres = await RedisServer(folder / "redis").start(), Postgres()
        cleanup.push_async_callback(redis.stop)
        cleanup.push_async_callback(postgres.close)
        stores = {"REDIS": redis.url, "DATABASE": await (await postgres.start()).new_database()}
        nodes = [Deployment(folder / name, **stores) for name in ("node-1", "node-2")]
        for node in nodes:
            await cleanup.enter_async_context(node.container())
        players = [await cleanup.enter_async_context(Client(node.url)) for node in nodes]
        rooms = await sit_down(*players)
        await play(rooms, FOOLS_MATE)

        async def has_moved() -> bool:
            return any([await node.has_archived() for node in nodes])

        await eventually(has_moved, 60)
        for player in players:
            assert "Qh4#" in await player.api.export(rooms[0].id)
        print("ok: two containers share a game through Redis, and its record through PostgreSQL")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stand-in", action="store_true", help="make a base with debootstrap, and pull none")
    parser.add_argument("--built", action="store_true", help="check the image that the last run built")
    wish = parser.parse_args()
    if os.geteuid() or not all(map(shutil.which, ["buildah", *["debootstrap"] * wish.stand_in])):
        sys.exit("Run this as root, after `apt install buildah debootstrap postgresql`.")
    if not wish.built:
        build(wish.stand_in)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(check_one_server(Path(scratch)))
        asyncio.run(check_two_nodes(Path(scratch)))
