"""Retakes the README's screenshots: `python -m scripts.screenshots`, from the top of the checkout."""

import argparse
import asyncio
import contextlib
import random
import tempfile
from pathlib import Path

from playwright.async_api import expect

from classique.client import Client, Clock, Room
from tests.rig.play import play
from tests.rig.processes import Node
from tests.web.chromium import chromium
from tests.web.tables import full_table, play_on
from tests.web.visitor import LAPTOP, PHONE, Visitor

IMAGES = Path(__file__).parents[1] / "docs" / "images"
RUY_LOPEZ = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Na5 Bc2 c5 d4 Qc7"
NAJDORF = "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3 e5 Nb3 Be6 f3"
HUNDRED_SQUARES = (
    "32-28 19-23 28x19 14x23 37-32 10-14 41-37 5-10 46-41 14-19 35-30 20-25 33-29 10-14 40-35 17-22"
)
SIXTY_FOUR = "c3-d4 d6-c5 b2-c3 f6-g5 c3-b4 g5-h4 b4xd6 e7xc5"


class Stage:
    """Games between new guests on a server of its own."""

    def __init__(self, url: str, cleanup: contextlib.AsyncExitStack) -> None:
        self._url, self._cleanup = url, cleanup

    async def table(self, game: str, **table) -> tuple[str, list[Room]]:
        return await full_table(self._cleanup, self._url, game, **table)

    async def seeker(self, name: str, game: str, **table) -> None:
        client = await self._cleanup.enter_async_context(Client(self._url, name=name))
        await client.request("seek", game=game, **table)

    async def opening(
        self, game: str, moves: str, clock: Clock, variant: str | None = None
    ) -> tuple[str, list[Room]]:
        token, rooms = await self.table(game, variant=variant, clock=clock)
        await play(rooms, moves.split())
        return token, rooms

    async def dominoes(self, tiles: int) -> tuple[str, list[Room]]:
        """Stops when seat 0 is on turn with at least that many tiles on the table."""
        options = {"players": 4, "teams": True, "points": 250}
        token, rooms = await self.table("dominoes", options=options, clock=Clock(300, increment=5))
        await play_on(rooms, lambda: rooms[0].turn == 0 and len(rooms[0].view["line"]) >= tiles)
        return token, rooms

    async def backgammon(self, points: int, turns: int) -> tuple[str, list[Room]]:
        """Stops when seat 0 has dice to play."""
        clock = Clock(120 * points, delay=12)
        token, rooms = await self.table("backgammon", options={"points": points}, clock=clock)
        while True:
            await rooms[0].until(lambda: rooms[0].turn is not None)
            mover = rooms[rooms[0].turn]
            await mover.until(lambda mover=mover: mover.turn == mover.seat)
            if turns <= 0 and mover.seat == 0 and mover.view["dice"]:
                return token, rooms
            actions = await mover.legal()
            await play(rooms, ["roll" if "roll" in actions else tidiest(mover, actions)])
            turns -= 1


def tidiest(room: Room, actions: list[str]) -> str:
    """A backgammon move that leaves few lone checkers, so that the picture looks like a game."""

    def blots(action: str) -> int:
        side = dict(zip(["off", *map(str, range(1, 25)), "bar"], room.view["board"][room.seat], strict=True))
        for start, end in (step.split("/") for step in action.split()):
            side[start] -= 1
            side[end] += 1
        return list(side.values()).count(1) + side["1"] + side["2"]

    return min(random.sample(actions, len(actions)), key=blots)


async def take(folder: Path, device: dict) -> None:
    async with contextlib.AsyncExitStack() as cleanup:
        node = Node(Path(cleanup.enter_context(tempfile.TemporaryDirectory())))
        cleanup.push_async_callback(node.close)
        await node.start()
        browser = await cleanup.enter_async_context(chromium())
        stage = Stage(node.url, cleanup)
        games = [
            await stage.opening("chess", RUY_LOPEZ, Clock(300, increment=3)),
            await stage.backgammon(points=5, turns=16),
            await stage.opening("draughts", HUNDRED_SQUARES, Clock(900, increment=10), "international"),
            await stage.dominoes(tiles=15),
            await stage.opening("chess", NAJDORF, Clock(180, increment=2)),
            await stage.opening("draughts", SIXTY_FOUR, Clock(600)),
        ]
        for room, line in zip(games[0][1], ("Good luck!", "You too. A Ruy Lopez, then?"), strict=True):
            await room.chat(line)

        await stage.seeker("Olha", "chess", clock={"base": 180, "increment": 2})
        await stage.seeker("Marta", "draughts", clock={"base": 600})
        await stage.seeker("Davit", "backgammon", clock={"base": 180, "delay": 12})

        async def shoot(visitor: Visitor, name: str) -> None:
            await visitor.page.screenshot(path=folder / f"{name}.png")
            print(folder / f"{name}.png")

        guest = await Visitor.arrive(browser, node.url, **device)
        await expect(guest.page.locator(".games .game")).to_have_count(len(games))
        await expect(guest.page.locator(".tile .badge")).to_have_count(3)
        await expect(guest.page.locator(".presence.free")).to_have_count(3)
        await shoot(guest, "lobby")

        white, roller, jumper, layer = [
            await Visitor.arrive(browser, f"{node.url}/room/{rooms[0].id}", token, **device)
            for token, rooms in games[:4]
        ]
        await white.click_squares("b1")
        await expect(white.page.locator(".move-dest").first).to_be_visible()
        await shoot(white, "chess")
        await expect(roller.button("Confirm")).to_be_visible()
        await shoot(roller, "backgammon")
        await jumper.press_path("32")
        await expect(jumper.page.locator(".hop").first).to_be_visible()
        await shoot(jumper, "draughts")
        await expect(layer.page.locator(".hand.choosing")).to_be_visible()
        await shoot(layer, "dominoes")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=IMAGES)
    parser.add_argument("--phone", action="store_true")
    parser.add_argument("--dark", action="store_true")
    wish = parser.parse_args()
    wish.folder.mkdir(parents=True, exist_ok=True)
    theme = {"color_scheme": "dark" if wish.dark else "light"}
    asyncio.run(take(wish.folder, (PHONE if wish.phone else LAPTOP) | theme))
