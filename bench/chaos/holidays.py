"""Guests who each take one holiday. Its days are used once, and each of their slow games has its end."""

import asyncio
import random

from bench.chaos.bots import Bots, Findings, Stored, invited
from classique.client import Client, Clock, Room

_PATIENCE_SECONDS = 60


async def travel(bots: Bots, chooser: random.Random) -> None:
    """One game is under way, and another begins as the holiday does. Every second one is ended early."""
    due: dict[str, dict] = {}

    async def audit(stored: Stored) -> Findings:
        for token, holiday in due.items():
            async with Client(stored.url, token=token) as me:
                yield f"the holiday of {me.player.id}", await me.holiday(), holiday

    bots.witness.audits["holidays"] = audit
    async for number in bots.rounds(chooser, 1):
        async with bots.visitor(chooser) as me, bots.visitor(chooser) as other:
            left, days = (await me.holiday())["left"], chooser.randint(2, 10)
            earlier = await invited(me, other, "chess", clock=Clock(86_400, per_move=True))
            later, taken = await asyncio.gather(invited(me, other, "draughts"), me.holiday(days))
            due[me.token] = {"until": taken["until"], "left": left - days}
            await _until_told([earlier[0], later[0]], taken["until"], stands=True)
            if number % 2:
                await me.holiday(0)
                due[me.token] = {"until": None, "left": left - 1}
                await _until_told([earlier[0], later[0]], taken["until"], stands=False)
            await asyncio.gather(*(bots.play(room, number, 1) for room in (*earlier, *later)))


async def _until_told(rooms: list[Room], end: int, stands: bool) -> None:
    """The checker holds these frames against the logs."""
    for room in rooms:
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await room.until(lambda room=room: (end in room.holidays) == stands)
        except TimeoutError:
            raise AssertionError(
                f"{room.id} has not heard that {end} {'stands' if stands else 'is void'}"
            ) from None
