"""Each way of installing works on a machine with only Python, and gives a server that people can play on."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.async_api import expect

from classique.client import Client
from classique.engine.games import GAMES
from tests.web.chromium import chromium
from tests.web.tables import paired
from tests.web.visitor import Visitor

pytestmark = [pytest.mark.packaging, pytest.mark.timeout(600)]
ROOT = Path(__file__).parents[1]
POSIX_TOOLS = ("sh", "cat", "cksum", "dirname", "find", "rm", "sort")
INSTALLING = "Installing Classique"


def run(*command, cwd, env=None):
    done = subprocess.run(command, cwd=cwd, env=os.environ | (env or {}), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def bare_machine(folder, *more):
    """An environment whose PATH has Python and a few POSIX tools: no Node, Redis, git or compiler."""
    (programs := folder / "bin").mkdir()
    for name in (*POSIX_TOOLS, *more):
        (programs / name).symlink_to(shutil.which(name))
    (programs / "python3").write_text(
        f'#!/bin/sh\nexec {shlex.quote(os.path.realpath(sys.executable))} "$@"\n'
    )
    (programs / "python3").chmod(0o755)
    return {"PATH": str(programs), "PYTHON": "", "PYTHONPATH": ""}


def copy_checkout(folder, *paths):
    """The files that git does not ignore, with their uncommitted changes."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *paths, cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def build(kind, source, env):
    run(sys.executable, "-m", "build", f"--{kind}", "--no-isolation", cwd=source, env=env)
    (built,) = (source / "dist").iterdir()
    return built


def pip_install(source, folder, env):
    """Returns the `classique` command, in an environment of its own."""
    run("python3", "-m", "venv", "--without-pip", "venv", cwd=folder, env=env)
    pip = [sys.executable, "-m", "pip", "--python", "venv/bin/python"]
    run(*pip, "install", "--no-compile", source, cwd=folder, env=env)
    return folder / "venv" / "bin" / "classique"


@pytest.fixture
def repository(tmp_path):
    folder = copy_checkout(tmp_path / "repository")
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=test", "-c", "user.email=", "commit", "-m", "Copy", cwd=folder)
    return folder


async def people_play_on(node, cleanup):
    """Two browsers find each other and play, a third watches, and each comes back after a reload.

    Then every engine plays, and the game is reviewed.
    """

    async def visit(url):
        return await Visitor.arrive(await cleanup.enter_async_context(chromium()), url)

    white, black = await paired(visit, node.url, "Chess", "5+3")
    await white.click_squares("f2", "f3")
    await black.click_squares("e7", "e5")
    watcher = await visit(white.page.url)
    await expect(white.page.get_by_text("1 watching")).to_be_visible()

    for visitor in white, black, watcher:
        await visitor.page.reload()
        await expect(visitor.moves).to_have_text(["f3", "e5"])
    await white.click_squares("g2", "g4")
    await black.click_squares("d8", "h4")

    await expect(black.status).to_have_text("You won")
    for visitor in white, black, watcher:
        await expect(visitor.moves).to_have_text(["f3", "e5", "g4", "Qh4#"])
        assert visitor.errors == []

    async with Client(node.url) as me:
        for game in GAMES:
            async for turn in (room := await me.create(game, computer="master", seat=1)).turns():
                await room.act(turn.actions[0], turn.step)
                if len(room.moves) > 4:
                    break
        review = await me.review(white.page.url.rpartition("/")[2])
    assert (review["engine"], review["moves"][2]["mark"]) == ("Stockfish 19", "blunder")
    assert '"level": "warning"' not in node.output and '"level": "error"' not in node.output


async def test_a_fresh_clone_under_scripts_serve(repository, start_node, cleanup, tmp_path):
    # With an empty cache folder, the first start has to fetch its Redis.
    env = bare_machine(tmp_path) | {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    run("git", "clone", repository, clone := tmp_path / "clone", cwd=tmp_path)
    serve = clone / "scripts" / "serve"
    assert INSTALLING in run(serve, "--help", cwd=tmp_path, env=env)

    # The script says `serve` by itself, so that argument is dropped.
    node = await start_node(program=["sh", "-c", 'shift; exec "$0" "$@"', serve], env=env)
    assert INSTALLING not in node.output
    await people_play_on(node, cleanup)


async def test_a_wheel_built_from_the_files_that_docker_is_given(start_node, cleanup, tmp_path):
    env = bare_machine(tmp_path)
    given = [line[1:] for line in (ROOT / ".dockerignore").read_text().splitlines() if line.startswith("!")]
    wheel = build("wheel", source := copy_checkout(tmp_path / "source", *given), env)
    program = pip_install(wheel, tmp_path, env)
    shutil.rmtree(source)
    await people_play_on(await start_node(program=program, env=env), cleanup)


async def test_an_sdist(start_node, cleanup, tmp_path):
    env = bare_machine(tmp_path)
    program = pip_install(build("sdist", copy_checkout(tmp_path / "source"), env), tmp_path, env)
    await people_play_on(await start_node(program=program, env=env), cleanup)


async def test_a_git_url(repository, start_node, cleanup, tmp_path):
    env = bare_machine(tmp_path, "git")
    program = pip_install(f"git+{repository.as_uri()}", tmp_path, env)
    await people_play_on(await start_node(program=program, env=env), cleanup)
