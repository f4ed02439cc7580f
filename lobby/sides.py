"""Who gets the first seat in a pairing: whoever has had it least of late."""

import asyncio
import secrets
from collections.abc import Sequence
from typing import Any

from classique.engine.facts import Player
from classique.lobby.store import keys, scripts
from classique.lobby.store.link import Link


def note_seat(link: Link, player: str, game: str, room: str, seat: int) -> asyncio.Future[Any]:
    return link.script(scripts.SAT, (keys.player(player),), f"sides:{game}", room, int(seat == 0))


async def in_seat_order(link: Link, players: Sequence[Player], game: str) -> list[Player]:
    stored = await asyncio.gather(
        *(link.call("HGET", keys.player(each.id), f"sides:{game}") for each in players)
    )
    latest = {
        player: (noted or b"").partition(b" ")[2] for player, noted in zip(players, stored, strict=True)
    }

    def claim(player: Player) -> tuple[int, bool, int]:
        sides = latest[player]
        return sides.count(b"1") - sides.count(b"0"), sides.endswith(b"1"), secrets.randbits(16)

    return sorted(players, key=claim)
