"""A person at a browser, who does only what a mouse or a finger can."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Self

from playwright.async_api import Browser, ConsoleMessage, Locator, Page, expect

LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
STILL = {"reduced_motion": "reduce", "locale": "en-GB"}
"""Unless a test asks for motion. Playwright waits for whatever moves."""

expect.set_options(timeout=15_000)

_FAILED_CONNECTION = re.compile(r"WebSocket connection to .* failed|net::ERR_CONNECTION_")
_PIECE_AT = """([x, y]) => [...document.querySelectorAll("cg-board piece:not(.fading)")]
    .filter((piece) => {
        const box = piece.getBoundingClientRect();
        return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 4;
    })
    .map((piece) => piece.className)
    .join()"""

_SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@dataclass
class Visitor:
    page: Page
    touch: bool
    expects_outage: bool = False
    errors: list[str] = field(default_factory=list)

    @classmethod
    async def arrive(
        cls,
        browser: Browser,
        url: str,
        token: str | None = None,
        sign: str = ".my-name",
        root: str = "",
        **device: Any,
    ) -> Self:
        """Opens `url` in a browser of their own: as a new guest, or as the player whose token is given.

        The selector `sign` shows that the page is there. The token is kept for the site under `root`.
        """
        origin = "/".join(url.split("/")[:3])
        stored = [{"name": f"{root and f'{root}/'}classique.token", "value": token}] if token else []
        context = await browser.new_context(
            storage_state={"origins": [{"origin": origin, "localStorage": stored}]},
            **(LAPTOP | STILL | device),
        )
        context.set_default_timeout(15_000)
        visitor = cls(await context.new_page(), device.get("has_touch", False))
        visitor.page.on("console", visitor._note)
        visitor.page.on("pageerror", lambda error: visitor.errors.append(str(error)))
        await visitor.page.goto(url)
        await expect(visitor.page.locator(sign)).to_be_visible()
        return visitor

    def _note(self, message: ConsoleMessage) -> None:
        if message.type == "error" and not (self.expects_outage and _FAILED_CONNECTION.search(message.text)):
            self.errors.append(message.text)

    async def name(self) -> str:
        return await self.page.locator(".my-name").inner_text()

    async def rename(self, name: str) -> None:
        await self.page.get_by_title("Change your name").click()
        await self.page.get_by_label("Your name").fill(name)
        await self.button("Save").click()

    async def enter(self, way: str, name: str, password: str) -> None:
        """`way` is "Log in" or "Register"."""
        await self.page.get_by_role("banner").get_by_role("link", name="Log in").click()
        if way == "Register":
            await self.button("New here? Make an account").click()
        await self.page.get_by_label("Name").fill(name)
        await self.page.get_by_label("Password").fill(password)
        await self.button(way).click()

    async def say(self, text: str) -> None:
        await self.page.get_by_label("Write a message").fill(text)
        await self.page.keyboard.press("Enter")

    @property
    def chat(self) -> Locator:
        return self.page.locator(".chat .said")

    def link(self, name: str) -> Locator:
        return self.page.get_by_role("link", name=name, exact=True)

    async def turn_to(self, address: str) -> None:
        """As Back and Forward do, without loading the page again."""
        await self.page.evaluate(
            "(address) => { history.pushState(null, '', address); dispatchEvent(new Event('popstate')); }",
            address,
        )

    async def download(self, link: Locator) -> str:
        async with self.page.expect_download() as started:
            await self.press(link)
        return await asyncio.to_thread((await (await started.value).path()).read_text)

    async def fits_sideways(self) -> bool:
        return (
            await self.page.evaluate("document.documentElement.scrollWidth")
            == self.page.viewport_size["width"]
        )

    async def room(self) -> str:
        await self.page.wait_for_url("**/room/*")
        return self.page.url.rpartition("/")[2]

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def row(self, region: str, text: str) -> Locator:
        """In a list of people, or of those who wait to play."""
        return (
            self.page.get_by_role("region", name=region, exact=True)
            .get_by_role("listitem")
            .filter(has_text=text)
        )

    @property
    def dock(self) -> Locator:
        return self.page.get_by_role("complementary", name="Notices")

    @property
    def badge(self) -> Locator:
        return self.page.locator(".bell .badge")

    async def set_hidden(self, hidden: bool) -> None:
        """As switching tabs does. A headless browser hides no tab by itself."""
        await self.page.evaluate(_SET_HIDDEN, hidden)

    def tile(self, game: str, clock: str) -> Locator:
        return self.page.get_by_role("region", name=game, exact=True).get_by_role("button", name=clock)

    async def pick(self, game: str, table: str) -> None:
        """Presses a button of the game's row in the lobby, or else one under "Other"."""
        other = self.page.get_by_role("region", name=game, exact=True).locator(".others")
        await other.wait_for()
        if not await self.tile(game, table).count():
            await self.press(other)
        await self.press(self.tile(game, table).last)

    @property
    def status(self) -> Locator:
        return self.page.locator(".status strong")

    @property
    def moves(self) -> Locator:
        return self.page.locator(".moves .move")

    async def press(self, target: Locator) -> None:
        await (target.tap() if self.touch else target.click())

    async def uncovered(self) -> None:
        """Waits until the spot of the last click takes clicks again. A locator does so by itself."""
        await self.page.wait_for_selector("html:not(.clicked)", state="attached")

    async def seat(self) -> int:
        """The seat at the bottom of the board."""
        return int("side-1" in (await self.page.locator(".near .swatch").get_attribute("class") or ""))

    async def type_move(self, move: str) -> None:
        await expect(self.button("Play")).to_be_enabled()
        await self.page.get_by_label("Type a move").fill(move)
        await self.page.keyboard.press("Enter")

    async def square(self, name: str) -> tuple[float, float]:
        await self.uncovered()
        box = await self.page.locator("cg-board").bounding_box()
        assert box
        column, row = "abcdefgh".index(name[0]), 8 - int(name[1])
        if await self.seat():
            column, row = 7 - column, 7 - row
        return box["x"] + (column + 0.5) * box["width"] / 8, box["y"] + (row + 0.5) * box["height"] / 8

    async def click_squares(self, *squares: str) -> None:
        await self.page.wait_for_selector(".chess[data-movable=true]")
        for square in squares:
            await (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(
                *await self.square(square)
            )

    async def drag_piece(self, start: str, end: str) -> None:
        await self.page.wait_for_selector(".chess[data-movable=true]")
        await self.drag(await self.square(start), await self.square(end))

    async def drag(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        await self.uncovered()
        await self.page.mouse.move(*start)
        await self.page.mouse.down()
        await self.page.mouse.move(*end, steps=4)
        await self.page.mouse.up()

    async def sees(self, piece: str, square: str) -> None:
        """Waits until the square holds that piece (`white queen`), or nothing for an empty string."""
        point = await self.square(square)
        await self.page.wait_for_function(
            f"([point, piece]) => ({_PIECE_AT})(point) === piece", arg=[list(point), piece]
        )

    def dark_square(self, name: str) -> Locator:
        return self.page.locator(f'.draughts .square[data-square="{name}"]')

    def disc(self, square: str) -> Locator:
        return self.page.locator(f'.draughts .piece[data-square="{square}"]:not(.lifted)')

    async def press_path(self, *squares: str) -> None:
        await self.page.wait_for_selector(".draughts[data-movable=true]")
        for square in squares:
            await self.press(self.dark_square(square))

    async def drag_onto(self, start: Locator, end: Locator) -> None:
        boxes = [await each.bounding_box() for each in (start, end)]
        await self.drag(
            *((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes if box)
        )

    def domino(self, name: str) -> Locator:
        return self.page.locator(".hand").get_by_role("button", name=name)

    async def play_domino(self, action: str) -> None:
        """Draws, or lays a tile. It names the end only if the page asks."""
        if action == "draw":
            await self.press(self.button("Draw"))
            return
        await self.press(self.domino(action[:3]))
        slot = self.page.locator(f'.slot[data-action="{action}"]')
        if await slot.count():
            await self.press(slot)

    def checker(self, point: int) -> Locator:
        """A backgammon point, in the mover's own numbers. It is there only while it can be moved from."""
        return self.button(f"Move from {'the bar' if point == 25 else f'point {point}'}")


Visit = Callable[..., Awaitable[Visitor]]
"""`Visitor.arrive`, without its first argument."""
