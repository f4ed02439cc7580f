"""A node's way to the engines. They run in processes of their own, which are started again if they fail."""

import logging
import os
from collections.abc import Callable
from typing import TypeVar

import msgspec

from classique.engine.judging.situation import Situation
from classique.lobby.thinking.jobs import Answer, Choose, Job
from classique.lobby.thinking.queue import Queue, Share, Urgency
from classique.lobby.workers import WorkerFailed, Workers
from classique.protocol.reviews import Failure

T = TypeVar("T")
PATIENCE = (10.0, 20.0, 60.0)
"""Seconds for each try of a job. On a busy machine, a process of low priority gets little done."""
_SIZE = min(4, max(1, (os.cpu_count() or 1) // 2))

log = logging.getLogger(__name__)


class NoAnswer(Exception):
    """Its text may be shown to a player."""

    def __init__(self, reason: Failure, message: str) -> None:
        super().__init__(message)
        self.reason = reason


class Engines:
    def __init__(self) -> None:
        self._workers, self._queue = Workers(f"{__package__}.worker"), Queue(_SIZE)

    async def choose(self, player: str, situation: Situation, level: int, seconds: float) -> str:
        """The computer's action against that player. Their tables share the time. Raises NoAnswer."""
        share = Share(Urgency.REPLY, player)
        game = situation.table.game
        return await self._ask(
            share, game, lambda: Choose(situation, level, seconds / self._queue.crowding(share)), str
        )

    async def do(self, player: str, game: str, job: Job, answer: type[T]) -> T:
        """A part of a review. Raises NoAnswer."""
        return await self._ask(Share(Urgency.REVIEW, player), game, lambda: job, answer)

    async def close(self) -> None:
        await self._workers.close()

    async def _ask(self, share: Share, game: str, job: Callable[[], Job], kind: type[T]) -> T:
        for seconds in PATIENCE:
            try:
                async with self._queue.turn(share):
                    return _read(await self._workers.ask(msgspec.json.encode(job()), seconds), kind)
            except WorkerFailed as failure:
                how = failure.how
                log.warning("an engine has failed", extra={"game": game, "how": how, "cause": str(failure)})
        raise NoAnswer(
            how, f"the engine was started {len(PATIENCE)} times, and {how}; the server's log has the cause"
        )


def _read(line: bytes, kind: type[T]) -> T:
    answer = msgspec.json.decode(line, type=Answer)
    if answer.unsupported:
        raise NoAnswer("unsupported", answer.unsupported)
    if answer.unreadable:
        raise NoAnswer("unreadable", f"the game does not follow today's rules: {answer.unreadable}")
    return msgspec.json.decode(answer.value, type=kind)
