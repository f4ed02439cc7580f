"""Plays the four games in Firefox or WebKit, and fails on a console error: `python -m scripts.browsers`."""

import argparse
import asyncio
import contextlib
import shutil
import sys
import tempfile
import time
import traceback
from pathlib import Path

from classique.client import Client
from classique.web import BUNDLE
from scripts.browsers.drivers import BROWSERS, started
from scripts.browsers.evening import Evening
from scripts.browsers.person import Person
from tests.rig.processes import Node
from tests.rig.relay import Relay
from tests.rig.waiting import eventually

PARTS = ["lobby", "chess", "draughts", "backgammon", "dominoes", "review", "tournament", "compression"]
SECONDS_FOR_A_PART = 300
_SERVE_FROM = """import pathlib, classique.web
classique.web.BUNDLE = pathlib.Path("bundle").resolve()
from classique.server.cli import main
main()"""


def watchful_node(folder: Path) -> Node:
    """It serves a copy of the built page, which loads errors.js first."""
    bundle, asset = shutil.copytree(BUNDLE, folder / "bundle"), "assets/errors-00000000.js"
    shutil.copyfile(Path(__file__).with_name("errors.js"), bundle / asset)
    page = bundle / "index.html"
    page.write_text(page.read_text().replace("<link", f'<script src="/{asset}"></script><link', 1))
    return Node(folder, program=[sys.executable, "-c", _SERVE_FROM])


async def check(browser: str, parts: list[str], folder: Path) -> list[str]:
    """Returns the parts that failed."""
    failed = []
    async with contextlib.AsyncExitStack() as cleanup:
        node = watchful_node(Path(cleanup.enter_context(tempfile.TemporaryDirectory())))
        cleanup.push_async_callback(node.close)
        await node.start()
        relay = await cleanup.enter_async_context(Relay(node.port))
        driver = cleanup.enter_context(started(browser, folder / "driver.log"))
        print(f"{browser} {driver.capabilities['browserVersion']}, with pictures in {folder}")
        person = Person(driver, f"http://127.0.0.1:{relay.port}", folder)
        await person.open("/")
        token = await eventually(lambda: person.run("return localStorage['classique.token']"))
        me = await cleanup.enter_async_context(Client(node.url, token=token))
        evening = Evening(person, relay, me, await cleanup.enter_async_context(Client(node.url)))
        for part in parts:
            began = time.monotonic()
            try:
                async with asyncio.timeout(SECONDS_FOR_A_PART):
                    await person.resize("desktop")
                    await getattr(evening, part)()
                errors = await person.new_errors()
                assert not errors, "\n".join(errors)
            except Exception:
                print(f"FAILED: {part}\n{traceback.format_exc()}")
                await person.picture(f"{part}-failure")
                failed.append(part)
            else:
                print(f"ok: {part}, in {time.monotonic() - began:.0f} s")
        await person.prove_that_errors_are_heard()
    return failed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m scripts.browsers", description=__doc__)
    parser.add_argument("browser", choices=BROWSERS)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--folder", type=Path, help="for the pictures and the driver's log")
    wish = parser.parse_args()
    pictures = wish.folder or Path(tempfile.mkdtemp(prefix=f"classique-{wish.browser}-"))
    pictures.mkdir(parents=True, exist_ok=True)
    if failures := asyncio.run(check(wish.browser, wish.only, pictures)):
        sys.exit(f"Failed: {', '.join(failures)}")
