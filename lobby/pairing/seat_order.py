"""Who gets the first seat in a pairing: whoever has had it least of late."""

import asyncio
import secrets
from collections.abc import Sequence

from classique.lobby.players import keys as player_keys
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.scripts import Script
from classique.lobby.rooms.entries import RoomDelivery
from classique.protocol.values import Player

RECORD_SEAT = Script("pairing/record_seat")


async def record_seats(delivery: RoomDelivery) -> None:
    """A step of a room's outbox."""
    redis, room, match = delivery.redis, delivery.stream, delivery.state
    if match.status == "playing" and any(entry.kind == "start" for entry in delivery.news):
        field = f"sides:{match.table.game}"
        await asyncio.gather(
            *(
                redis.script(RECORD_SEAT, (player_keys.player(player),), field, room, int(seat == 0))
                for seat, player in match.people.items()
            )
        )


async def in_seat_order(redis: RedisClient, players: Sequence[Player], game: str) -> list[Player]:
    stored = await asyncio.gather(
        *(redis.call("HGET", player_keys.player(each.id), f"sides:{game}") for each in players)
    )
    latest = {
        player: (noted or b"").partition(b" ")[2] for player, noted in zip(players, stored, strict=True)
    }

    def first_seats(player: Player) -> tuple[int, bool, int]:
        sides = latest[player]
        return sides.count(b"1") - sides.count(b"0"), sides.endswith(b"1"), secrets.randbits(16)

    return sorted(players, key=first_seats)
