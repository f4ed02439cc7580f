"""The processes in which the computer thinks. They start on first use, and run at a low priority."""

import asyncio
import logging
import os

import msgspec

from classique.engine.thinking import Situation
from classique.lobby.workers import Workers

_SIZE = min(4, max(1, (os.cpu_count() or 1) // 2))
_TIMEOUT = 10

log = logging.getLogger(__name__)


class Pool:
    def __init__(self) -> None:
        self._workers = Workers(f"{__package__}.worker", _SIZE, _TIMEOUT)
        self._asking = 0

    async def choose(self, situation: Situation, seconds: float) -> str:
        """Answers within about `seconds`. Those who ask at the same time each get a share of that."""
        loop = asyncio.get_running_loop()
        due = loop.time() + seconds
        self._asking += 1
        try:
            async with self._workers.free:
                share = (due - loop.time()) / max(1, self._asking / _SIZE)
                action = await self._workers.ask(msgspec.json.encode((situation, share)))
        finally:
            self._asking -= 1
        if action in situation.legal:
            return action
        log.warning("the computer found no move in a game of %s, and plays the first", situation.table.game)
        return situation.legal[0]

    async def close(self) -> None:
        await self._workers.close()
