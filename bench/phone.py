"""The page on a slow phone: `python -m bench.phone`. Chromium slows its CPU four times.

The network is slow 4G as Lighthouse defines it: 150 ms for a round trip, 1.6 Mbit/s down and 750 kbit/s up,
without DNS or TLS, and so without brotli. Each figure runs to the end of the frame that shows it.
"""

import argparse
import asyncio
import contextlib
import random
import statistics
from collections import defaultdict

from bench.slow_line import slow_line
from bench.stage import stage
from classique.client import Client, Clock
from classique.engine.games import GAMES
from tests.rig.play import sit_down
from tests.rig.wire import Wire
from tests.web.chromium import chromium
from tests.web.visitor import PHONE, Visitor

_STOPWATCH = """
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    window.shown = async (there) => {
        while (!there()) await new Promise(requestAnimationFrame);
        await new Promise((done) => setTimeout(done));
        return performance.now();
    };
    window.waits = [];
    for (const kind of ["pointerdown", "click"]) addEventListener(kind, async ({ timeStamp }) => {
        await painted();
        waits.push(performance.now() - timeStamp);
    }, true);
    window.longTasks = [];
    new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((each) => each.duration)))
        .observe({ type: "longtask" });
"""
_ACTIONS, _LONG_ACTIONS, _PEOPLE = 40, {"chess": 300, "backgammon": 1500}, 100


class Phone:
    def __init__(self, browser, url, slowdown):
        self._browser, self._url, self._slowdown = browser, url, slowdown
        self.times = defaultdict(list)

    @contextlib.asynccontextmanager
    async def opened(self, what, path, sign, token=None, locale="en-GB"):
        """A first visit, with nothing in the cache. The selector `sign` shows that it can be used."""
        stored = [{"name": "classique.token", "value": token}] if token else []
        state = {"origins": [{"origin": self._url, "localStorage": stored}]}
        # To loopback, Chromium offers brotli as if it had TLS.
        device = PHONE | {"locale": locale, "extra_http_headers": {"Accept-Encoding": "gzip"}}
        async with await self._browser.new_context(storage_state=state, **device) as context:
            page = await context.new_page()
            tools = await context.new_cdp_session(page)
            await tools.send("Emulation.setCPUThrottlingRate", {"rate": self._slowdown})
            await page.add_init_script(
                f"{_STOPWATCH}; window.ready = shown(() => document.querySelector({sign!r}))"
            )
            await page.goto(self._url + path, wait_until="commit")
            async with asyncio.timeout(60):
                self.times[what].append(await page.evaluate("ready"))
            yield Visitor(page, touch=True)

    async def note_tap(self, what, visitor):
        """Of the last tap: the longer of the waits after its touch and after its click."""
        await asyncio.sleep(0.5)
        self.times[what].append(max(await visitor.page.evaluate("waits.splice(0)")))


async def game_under_way(stack, url, game, actions, chooser, **table):
    clients = [await stack.enter_async_context(Client(url)) for _ in range(2)]
    rooms = await sit_down(*clients, game, clock=Clock(10_000), **table)
    for _ in range(actions):
        await act(rooms, chooser)
    return clients[0].token, rooms


async def act(rooms, chooser):
    if mover := next((each for each in rooms if each.turn == each.seat), None):
        await mover.act(chooser.choice([each for each in await mover.legal() if each != "double"]))
        for each in rooms:
            await each.until(
                lambda each=each: each.seq >= mover.seq and (each.turn is not None or each.result)
            )


async def watching(phone, stack, url, chooser):
    for game in GAMES:
        _, rooms = await game_under_way(
            stack, url, game, _ACTIONS // (4 if game == "dominoes" else 1), chooser
        )
        for locale in "en-GB", "uk-UA":
            what = f"a link to {game}, to watch in {locale}"
            async with phone.opened(what, f"/room/{rooms[0].id}", ".status strong", locale=locale):
                pass


async def moving(phone, stack, url, chooser):
    token, rooms = await game_under_way(stack, url, "chess", _ACTIONS, chooser)
    path = f"/room/{rooms[0].id}"
    async with phone.opened("a link to chess, to play", path, "[data-movable=true]", token) as visitor:
        for _ in range(5):
            step, move = (
                rooms[0].step,
                chooser.choice([each for each in await rooms[0].legal() if not each[4:]]),
            )
            await visitor.click_squares(move[:2])
            await phone.note_tap("picking up a piece", visitor)
            await visitor.click_squares(move[2:])
            await phone.note_tap("a move", visitor)
            await rooms[1].until(lambda step=step: rooms[1].step > step)
            await act(rooms[1:], chooser)
            await rooms[0].until(lambda step=step: rooms[0].step > step + 1)


async def stepping(phone, stack, url, chooser):
    for game, actions in _LONG_ACTIONS.items():
        table = {"options": {"points": 25, "cube": False}} if game == "backgammon" else {}
        # The dice are the server's, so a match may be over too soon.
        while True:
            _, rooms = await game_under_way(stack, url, game, actions, chooser, **table)
            if not rooms[0].result:
                break
        long = f"{game} of {actions} actions"
        async with phone.opened(f"a link to {long}", f"/room/{rooms[0].id}", ".status strong") as visitor:
            listed = await visitor.page.evaluate("shown(() => document.querySelector('.moves tr'))")
            phone.times[f"the list of moves in {long}"].append(listed)
            for _ in range(10):
                await visitor.press(visitor.button("Previous move"))
                await phone.note_tap(f"a step back in {long}", visitor)


async def a_crowd(phone, stack, node, chooser):
    for number in range(_PEOPLE):
        stack.callback((person := await Wire.open(node, max_queue=None)).socket.transport.abort)
        await person.hello()
        if number % 5 == 0:
            await person.ok("seek", game=chooser.choice(list(GAMES)), clock={"base": 100 + number})
    async with phone.opened(f"a link to a lobby of {_PEOPLE}", "/", "section li") as visitor:
        await asyncio.sleep(1)
        await visitor.page.evaluate("longTasks.length = 0")
        for number in range(5):
            await person.ok("seek", game="chess", clock={"base": 300 + number})
            await asyncio.sleep(1)
        longest = await visitor.page.evaluate("Math.max(0, ...longTasks)")
        phone.times["its longest task as it changes, if over 50 ms"].append(longest)


async def main(latency, slowdown, rounds):
    async with (
        stage(1) as (_, (node,)),
        slow_line(node.port, latency / 1000, 1_600_000, 750_000) as url,
        chromium() as browser,
    ):
        phone = Phone(browser, url, slowdown)
        for _ in range(rounds):
            async with contextlib.AsyncExitStack() as stack:
                for story in (watching, moving, stepping):
                    await story(phone, stack, node.url, random.Random(3))
                await a_crowd(phone, stack, node, random.Random(1))
    for what, times in phone.times.items():
        print(f"{what:55} median {statistics.median(times):5.0f} ms, at most {max(times):5.0f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--latency", type=float, default=150, help="in ms")
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--rounds", type=int, default=3)
    asyncio.run(main(**vars(parser.parse_args())))
