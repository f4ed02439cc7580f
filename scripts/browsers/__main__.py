"""Plays the four games in Firefox or WebKit, and fails on a console error: `python -m scripts.browsers`."""

import argparse
import asyncio
import contextlib
import sys
import tempfile
import time
import traceback
from pathlib import Path

from classique.client import Client
from scripts.browsers.drivers import BROWSERS, started
from scripts.browsers.evening import Evening
from scripts.browsers.person import Person
from tests.rig.processes import Node
from tests.rig.relay import Relay
from tests.rig.waiting import eventually

PARTS = ["lobby", "chess", "draughts", "backgammon", "dominoes", "review", "tournament", "compression"]
SECONDS_FOR_A_PART = 300


async def check(browser: str, parts: list[str], folder: Path) -> list[str]:
    """Returns the parts that failed."""
    failed = []
    async with contextlib.AsyncExitStack() as cleanup:
        node = Node(Path(cleanup.enter_context(tempfile.TemporaryDirectory())))
        cleanup.push_async_callback(node.close)
        await node.start()
        relay = await cleanup.enter_async_context(Relay(node.port))
        log = folder / "console.log"
        log.unlink(missing_ok=True)
        driver = cleanup.enter_context(started(browser, log))
        print(f"{browser} {driver.capabilities['browserVersion']}, with pictures in {folder}")
        person = Person(driver, f"http://127.0.0.1:{relay.port}", log, folder)
        await person.open("/")
        await person.prove_that_errors_are_heard()
        token = await eventually(lambda: person.run("return localStorage['classique.token']"))
        me = await cleanup.enter_async_context(Client(node.url, token=token))
        evening = Evening(person, relay, me, await cleanup.enter_async_context(Client(node.url)))
        for part in parts:
            began = time.monotonic()
            try:
                async with asyncio.timeout(SECONDS_FOR_A_PART):
                    await person.resize("desktop")
                    await getattr(evening, part)()
                errors = person.new_errors()
                assert not errors, "\n".join(errors)
            except Exception:
                print(f"FAILED: {part}\n{traceback.format_exc()}")
                await person.picture(f"{part}-failure")
                failed.append(part)
            else:
                print(f"ok: {part}, in {time.monotonic() - began:.0f} s")
    return failed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m scripts.browsers", description=__doc__)
    parser.add_argument("browser", choices=BROWSERS)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--folder", type=Path, help="for the pictures and the console's log")
    wish = parser.parse_args()
    pictures = wish.folder or Path(tempfile.mkdtemp(prefix=f"classique-{wish.browser}-"))
    pictures.mkdir(parents=True, exist_ok=True)
    if failures := asyncio.run(check(wish.browser, wish.only, pictures)):
        sys.exit(f"Failed: {', '.join(failures)}")
