"""A collector who imports files and deletes some games. Each that is kept is stored and listed once."""

import asyncio
import random
from collections import Counter
from functools import partial

from bench.chaos.bots import Bots, Findings, Stored, insisting
from classique.client import Api, Client

_GAMES_A_FILE = 4


async def collect(bots: Bots, chooser: random.Random) -> None:
    """Each file goes to all nodes at once, until each has answered. So no late copy undoes a deletion."""
    due: dict[str, int] = {}

    async def audit(stored: Stored) -> Findings:
        async with Client(stored.url, token=me.token) as owner:
            listed = Counter([each["room"] async for each in owner.past.games(imported=True)])
        kept = Counter(room for room, (match, _) in stored.rooms.items() if match.imported)
        for room in {*due, *listed, *kept}:
            times = due.get(room, 0)
            yield f"the times that {room} is stored and listed", (kept[room], listed[room]), (times, times)

    async with bots.visitor(chooser) as me:
        bots.witness.audits["imported games"] = audit
        async for number in bots.rounds(chooser, 1):
            file = "".join(f'[White "Player {number}-{n}"]\n\n1. e4 e5 *\n\n' for n in range(_GAMES_A_FILE))
            sending = (partial(Api(each, token=me.token).import_games, file) for each in bots.addresses)
            rooms, *others = [each["rooms"] for each in await asyncio.gather(*map(insisting, sending))]
            assert all(each == rooms for each in others), f"one file became {rooms} and {others}"
            assert len({*rooms} - {*due}) == _GAMES_A_FILE, f"a file became {rooms}"
            due |= dict.fromkeys(rooms, 1)
            await insisting(partial(me.past.forget, rooms[0]), done_if="not_found")
            due[rooms[0]] = 0
