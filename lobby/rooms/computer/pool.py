"""The processes in which the computer thinks. They start on first use, and run at a low priority."""

import asyncio
import logging
import os
from asyncio.subprocess import Process

import msgspec

from classique.engine.thinking import Situation
from classique.lobby import subprocesses

_WORKER = f"{__package__}.worker"
_SIZE = min(4, max(1, (os.cpu_count() or 1) // 2))
_TIMEOUT = 10

log = logging.getLogger(__name__)


class Pool:
    def __init__(self) -> None:
        self._free = asyncio.Semaphore(_SIZE)
        self._idle: list[Process] = []
        self._asking = 0

    async def choose(self, situation: Situation, seconds: float) -> str:
        """Answers within about `seconds`. Those who ask at the same time each get a share of that."""
        loop = asyncio.get_running_loop()
        due = loop.time() + seconds
        self._asking += 1
        try:
            async with self._free:
                share = (due - loop.time()) / max(1, self._asking / _SIZE)
                action = await self._ask(msgspec.json.encode((situation, share)))
        finally:
            self._asking -= 1
        if action in situation.legal:
            return action
        log.warning("the computer found no move in a game of %s, and plays the first", situation.table.game)
        return situation.legal[0]

    async def close(self) -> None:
        while self._idle:
            await subprocesses.end(self._idle.pop())

    async def _ask(self, question: bytes) -> str:
        worker, answer = None, b""
        try:
            while self._idle and (worker is None or worker.returncode is not None):
                worker = self._idle.pop()
            if worker is None or worker.returncode is not None:
                worker = await subprocesses.start(_WORKER)
            assert worker.stdin and worker.stdout
            worker.stdin.write(question + b"\n")
            async with asyncio.timeout(_TIMEOUT):
                answer = await worker.stdout.readline()
        except OSError as error:
            log.warning("the computer's process failed: %s", str(error) or "no answer in time")
        finally:
            if worker and answer:
                self._idle.append(worker)
            elif worker:
                await subprocesses.end(worker)
        return answer.decode().strip()
