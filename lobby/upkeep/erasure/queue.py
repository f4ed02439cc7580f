"""The erasures that are under way. Each is written down before it begins, so any node can finish it."""

import enum
from collections.abc import Collection

from classique.lobby.redis.client import RedisClient
from classique.lobby.upkeep import keys

_AGAIN_AFTER_MS = 10_000
_AT_ONCE = 100


class Stage(enum.IntEnum):
    """Stored by number. The second round is for what was on its way as the account closed, such as a chat."""

    REDIS, ARCHIVE, REDIS_AGAIN, ARCHIVE_AGAIN = range(4)


class Queue:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def add(self, *players: str) -> None:
        await self.put(Stage.REDIS, players, 0)

    async def put(self, stage: Stage, players: Collection[str], due: int) -> None:
        await self._redis.call(
            "ZADD", keys.CLOSING, *(each for id in players for each in (due, f"{stage}:{id}"))
        )

    async def players(self) -> set[str]:
        return {player for _, player in await self._until("+inf")}

    async def due(self, now: int) -> dict[Stage, list[str]]:
        """Some players of each stage."""
        found = await self._until(now)
        stages = {stage: [player for each, player in found if each == stage][:_AT_ONCE] for stage in Stage}
        return {stage: players for stage, players in stages.items() if players}

    async def at(self, stage: Stage, players: Collection[str]) -> list[str]:
        """Those of them who have yet to pass this stage."""
        return [player for each, player in await self._until("+inf") if each == stage and player in players]

    async def advance(self, stage: Stage, players: Collection[str], now: int) -> None:
        for player in players:
            if stage != Stage.ARCHIVE_AGAIN:
                due = now + _AGAIN_AFTER_MS if stage == Stage.ARCHIVE else 0
                await self._redis.call("ZADD", keys.CLOSING, due, f"{stage + 1}:{player}")
            await self._redis.call("ZREM", keys.CLOSING, f"{stage}:{player}")

    async def _until(self, time: int | str) -> list[tuple[int, str]]:
        members = await self._redis.call("ZRANGE", keys.CLOSING, 0, time, "BYSCORE")
        return [(int(stage), player) for stage, player in (each.decode().split(":") for each in members)]
