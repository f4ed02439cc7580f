"""What the person does: a game of each kind with a lost connection, a review and a tournament."""

import contextlib
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import msgspec
from selenium.webdriver import Keys

from classique.client import Client, Clock, Room
from scripts.browsers.person import Person, Point
from tests.rig.play import FOOLS_MATE, PASSWORD, play, sit_down
from tests.rig.relay import Relay
from tests.web.tables import OPENING, in_step, play_on

SCHOLARS_MATE = ["e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6", "h5f7"]
TURNS_BY_HAND = 8
"""After these, the page follows a long game to its end."""
COMPRESSED_FROM = 64 * 1024
_MARK_OF_THE_PAGE = "return getComputedStyle(document.querySelector('nav [aria-current]')).textDecorationLine"
_EXTENSIONS = """return new Promise((answer) => {
    const socket = new WebSocket(`ws://${location.host}/ws`);
    socket.onopen = () => { answer(socket.extensions); socket.close(); };
})"""

ByHand = Callable[[str, bool], Awaitable[None]]
"""Makes an action on the board: by dragging if the flag is set, and else by clicks."""


def _cells(room: Room) -> int:
    """How many the list of moves has. Dominoes that are drawn share one with the tile that follows."""
    actions = [each["action"] for each in room.moves if each["kind"] == "move"]
    return sum(action != "draw" for action in actions) + (actions[-1:] == ["draw"])


@dataclass
class Evening:
    person: Person
    relay: Relay
    """Only the browser goes through it."""
    me: Client
    """The person's own player, to know their legal actions and what the server has stored."""
    rival: Client

    async def lobby(self) -> None:
        person = self.person
        await sit_down(self.rival, self.me, "draughts")
        await person.open("/")
        await person.sees(".game")
        await person.look("lobby")
        assert await person.run(_MARK_OF_THE_PAGE) == "underline"
        await person.click(".start .primary")
        await person.sees("dialog[open]")
        await person.look("form")
        await person.open("/")
        await person.click(".tile", "10+0")
        room = await self.rival.seek("chess", clock=Clock(600))
        await person.sees(".near .clock")
        # Long and repetitive, so that the browser compresses it.
        await person.type(".chat input", (line := "good luck " * 9 + "to you") + Keys.ENTER)
        await person.sees(".chat .said", line)
        await room.abort()

    async def chess(self) -> None:
        async def square(name: str) -> Point:
            across, down = ("abcdefgh".index(name[0]) + 0.5) / 8, (8.5 - int(name[1])) / 8
            return await self.person.spot(".chess[data-movable=true] cg-board", "", across, down)

        async def by_hand(action: str, drag: bool) -> None:
            await self._along([await square(action[:2]), await square(action[2:])], drag)

        await self._game("chess", by_hand, SCHOLARS_MATE, clock=Clock(600))

    async def draughts(self) -> None:
        async def by_hand(action: str, drag: bool) -> None:
            board, path = ".draughts[data-movable=true]", re.split("[-x]", action)
            await self._along(
                [await self.person.spot(f'{board} .square[data-square="{at}"]') for at in path], drag
            )

        await self._game("draughts", by_hand, variant="english")

    async def backgammon(self) -> None:
        person = self.person

        async def by_hand(action: str, drag: bool) -> None:
            """Runs for home: the board lists its movable checkers from the rear."""
            await person.sees(".pickable")
            if not await person.texts(".moves .move"):
                # The opening 3-1, as one drag over four points.
                start = await person.spot(".pickable")
                edge, _ = await person.spot(".pickable", across=0)
                await person.press(start, (start[0] - 8 * (start[0] - edge), start[1]))
                await person.sees(".pickable", count=0)
            while await person.texts(".pickable"):
                await person.click(".pickable")
            await person.click(".strip .primary", "Confirm")

        await self._game("backgammon", by_hand, options={"cube": False}, position=f"{OPENING} 3-1")

    async def dominoes(self) -> None:
        person = self.person

        async def by_hand(action: str, drag: bool) -> None:
            if action == "draw":
                await person.click("button", "Draw")
                return
            tile = await person.spot(f'.hand button:has([aria-label="{action[:3]}"])')
            if drag:
                await person.press(tile, await person.spot(".felt"))
                return
            await person.press(tile)
            if await person.texts(slot := f'.slot[data-action="{action}"]'):
                await person.click(slot)

        await self._game("dominoes", by_hand)

    async def review(self) -> None:
        rooms = await sit_down(self.me, self.rival)
        await play(rooms, FOOLS_MATE)
        await self.person.open(f"/room/{rooms[0].id}")
        await self.person.click("a", "Review the game")
        await self.person.sees("[role=slider]", seconds=120)
        await self.person.click(".moves button", "g4??")
        await self.person.sees(".verdict", "Better was")
        await self.person.look("review")

    async def tournament(self) -> None:
        person = self.person
        await self.rival.register("Arbiter", PASSWORD)
        event = await self.rival.tournaments.organise(
            "Club night", "swiss", "chess", clock=Clock(600), rounds=1
        )
        entry = await self.rival.tournaments.enter(event.id)
        await person.open(f"/tournament/{event.id}")
        await person.click("button", "Enter")
        await person.sees("main", "You are in.")
        await person.look("tournament-entry")
        await event.begin()
        room = await anext(entry.games())
        await person.sees(".tournament-strip")
        await play(sorted([room, await self.me.watch(room.id)], key=lambda each: each.seat), FOOLS_MATE)
        await person.open(f"/tournament/{event.id}")
        await person.sees(".podium")
        await person.look("tournament")

    async def compression(self) -> None:
        """The server compresses only a long message, such as the snapshot of a long match."""
        assert "permessage-deflate" in await self.person.run(_EXTENSIONS)
        rooms = await sit_down(self.me, self.rival, "backgammon", options={"points": 25, "cube": False})
        await in_step(rooms, rooms[1])
        await play_on(rooms, lambda: _cells(rooms[0]) >= 450)
        snapshot = await self.me.api.snapshot(rooms[0].id)
        assert len(msgspec.msgpack.encode(snapshot)) > COMPRESSED_FROM
        await self.person.open(f"/room/{rooms[0].id}")
        last = [each["text"] for each in rooms[0].moves if each["kind"] == "move"][-1]
        await self.person.sees(".moves [aria-current] .move", "no move" if last == "pass" else last)

    async def _along(self, path: list[Point], drag: bool) -> None:
        if drag and len(path) == 2:
            await self.person.press(*path)
        else:
            for point in path:
                await self.person.press(point)

    @contextlib.asynccontextmanager
    async def _offline(self) -> AsyncIterator[None]:
        self.relay.down = True
        self.relay.cut()
        try:
            await self.person.sees(".banner", "Connection lost")
            yield
        finally:
            self.relay.down = False
        await self.person.sees(".banner", count=0)

    async def _game(self, game: str, by_hand: ByHand, line: list[str] | None = None, **table: Any) -> None:
        """The person's second action is made offline, and their third and fourth at a phone's size."""
        person, turns = self.person, 0
        rooms = [*await sit_down(self.me, self.rival, game, **table)]
        await in_step(rooms, rooms[1])
        await person.open(f"/room/{rooms[0].id}")
        while not rooms[0].result:
            mover = rooms[rooms[0].turn or 0]
            action, step = line[len(mover.moves)] if line else (await mover.legal())[0], mover.step
            if mover.seat or turns == TURNS_BY_HAND:
                await mover.act(action)
            else:
                turns += 1
                await person.sees(".moves .move", count=_cells(mover))
                if turns == 3:
                    await person.look(game)
                    await person.resize("phone")
                if turns == 5:
                    await person.resize("desktop")
                async with self._offline() if turns == 2 else contextlib.nullcontext():
                    await by_hand(action, turns % 2 == 1)
            await mover.until(lambda mover=mover, step=step: mover.step > step)
            await in_step(rooms, mover)
        await person.sees(".status.result")
        assert turns > 2, f"{game} ended after {turns} turns"
        await person.sees(".moves .move", count=_cells(rooms[0]))
        await person.look(f"{game}-result")
