"""A person at a browser that Selenium drives, who acts only with the mouse and the keyboard."""

import asyncio
from pathlib import Path
from typing import Any

from selenium.webdriver import ActionChains
from selenium.webdriver.remote.webdriver import WebDriver

from scripts.browsers.drivers import resize
from tests.rig.waiting import eventually

Point = tuple[float, float]
SIZES = {"phone": (360, 740), "desktop": (1280, 800)}

_FIND = """const [selector, text] = arguments;
    const found = [...document.querySelectorAll(selector)].filter(
        (each) => each.getClientRects().length && each.textContent.includes(text));"""
# A spot is covered for a moment after a click, and a control may be resting.
_BOX = f"""{_FIND}
    const [target] = found;
    if (!target || target.matches(":disabled, [aria-disabled=true], .clicked *")) return null;
    target.scrollIntoView({{ block: "nearest", behavior: "instant" }});
    const {{ x, y, width, height }} = target.getBoundingClientRect();
    return [x, y, width, height];"""
_MAKE_ERRORS = """console.error("canary");
    document.head.append(Object.assign(document.createElement("style"), { textContent: "b { top: 0 }" }));"""
_TAKE_ERRORS = """const kept = sessionStorage.errors;
    sessionStorage.removeItem("errors");
    return JSON.parse(kept ?? "[]");"""


class Person:
    def __init__(self, driver: WebDriver, url: str, pictures: Path) -> None:
        self._driver, self._url, self._pictures = driver, url, pictures

    async def run(self, script: str, *arguments: Any) -> Any:
        return await asyncio.to_thread(self._driver.execute_script, script, *arguments)

    async def open(self, path: str) -> None:
        await asyncio.to_thread(self._driver.get, self._url + path)
        await self.sees(".my-name")

    async def texts(self, selector: str, text: str = "") -> list[str]:
        return await self.run(f"{_FIND} return found.map((each) => each.textContent)", selector, text)

    async def sees(self, selector: str, text: str = "", count: int | None = None, seconds: int = 20) -> None:
        async def is_there() -> bool:
            found = await self.texts(selector, text)
            return bool(found) if count is None else len(found) == count

        try:
            await eventually(is_there, seconds)
        except TimeoutError:
            raise AssertionError(f"{selector} {text!r}, {count=}: {await self.texts(selector)}") from None

    async def spot(self, selector: str, text: str = "", across: float = 0.5, down: float = 0.5) -> Point:
        await self.sees(selector, text)
        x, y, width, height = await eventually(lambda: self.run(_BOX, selector, text))
        return x + across * width, y + down * height

    async def press(self, start: Point, end: Point | None = None) -> None:
        """A click, or with `end` a drag."""
        chain = ActionChains(self._driver, duration=0)
        mouse = chain.w3c_actions.pointer_action
        mouse.move_to_location(*map(round, start)).pointer_down()
        for part in (0.3, 0.7, 1) if end else ():
            mouse.move_to_location(*(round(a + (b - a) * part) for a, b in zip(start, end, strict=True)))
            mouse.pause(0.05)
        mouse.pointer_up()
        await asyncio.to_thread(chain.perform)

    async def click(self, selector: str, text: str = "") -> None:
        await self.press(await self.spot(selector, text))

    async def type(self, selector: str, keys: str) -> None:
        await self.click(selector)
        await asyncio.to_thread(ActionChains(self._driver).send_keys(keys).perform)

    async def resize(self, size: str) -> None:
        await asyncio.to_thread(resize, self._driver, *SIZES[size])
        await eventually(lambda: self.run("return innerWidth === arguments[0]", SIZES[size][0]))
        await self.run("return new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")

    async def picture(self, name: str) -> None:
        await asyncio.to_thread(self._driver.save_screenshot, self._pictures / f"{name}.png")

    async def look(self, name: str) -> None:
        """Takes a picture at each size, at which the page must not scroll sideways."""
        for size in SIZES:
            await self.resize(size)
            await self.picture(f"{name}-{size}")
            over = await self.run(
                "const root = document.documentElement; return root.scrollWidth - root.clientWidth"
            )
            assert over == 0, f"{name} is {over} px too wide for a {size}"

    async def new_errors(self) -> list[str]:
        """What errors.js has kept since the last call."""
        return await self.run(_TAKE_ERRORS)

    async def prove_that_errors_are_heard(self) -> None:
        """One that a script reports, and one that the Content-Security-Policy does."""
        await self.run(_MAKE_ERRORS)
        await eventually(lambda: self.run("return sessionStorage.errors?.includes('style-src')"))
        heard = await self.new_errors()
        assert "canary" in heard, heard
