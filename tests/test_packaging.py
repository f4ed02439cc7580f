"""Each way of installing gives a server that serves the page and a whole game, outside the checkout."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.rig.play import FOOLS_MATE, play, sit_down

pytestmark = [pytest.mark.packaging, pytest.mark.timeout(400)]
ROOT = Path(__file__).parents[1]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """What pip is given for each way, made from a copy of the tracked files."""
    copy = tmp_path_factory.mktemp("checkout")
    for name in run("git", "ls-files", "-z", cwd=ROOT).split("\0")[:-1]:
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    for command in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=test", "-c", "user.email=", "commit", "-m", "Copy"],
    ):
        run("git", *command, cwd=copy)
    run(sys.executable, "-m", "build", "--sdist", "--wheel", "--no-isolation", cwd=copy)
    (wheel,), (sdist,) = copy.glob("dist/*.whl"), copy.glob("dist/*.tar.gz")
    return {"wheel": wheel, "sdist": sdist, "git": f"git+file://{copy}"}


@pytest.fixture(params=["wheel", "sdist", "git"])
def program(request, sources, tmp_path):
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=tmp_path)
    pip = [sys.executable, "-m", "pip", "--python", "venv/bin/python"]
    run(*pip, "install", "--no-compile", sources[request.param], cwd=tmp_path)
    return tmp_path / "venv" / "bin" / "classique"


async def test_an_installed_server_plays(program, start_node, client):
    node = await start_node(program=program)
    page = (await node.get("/")).raise_for_status().text
    (script,) = re.findall(r'<script[^>]* src="([^"]+)"', page)
    assert "WebSocket" in (await node.get(script)).text

    rooms = await sit_down(await client(node), await client(node))
    await play(rooms, FOOLS_MATE)
    await rooms[0].until(lambda: rooms[0].result)
    assert rooms[0].result.reason == "checkmate"
