"""A node's way to the engines. They run in processes of their own, which are started again if they fail."""

import logging
import math
import os
import time
from collections.abc import Callable
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from classique.engine.judging.findings import Study
from classique.engine.judging.situation import Situation
from classique.lobby.thinking.jobs import Analyse, Answer, Choose, Job
from classique.lobby.thinking.queue import Queue, Share, Urgency
from classique.lobby.workers import WorkerFailed, Workers
from classique.protocol.reviews import Failure

T = TypeVar("T")
NOBODY = ""
"""The player whose share is the work that nobody has asked for. It comes after all the rest."""
PATIENCE = (10.0, 20.0, 60.0)
"""Seconds for each try of a job. On a busy machine, a process of low priority gets little done."""
_SIZE = min(4, max(1, (os.cpu_count() or 1) // 2))
_KEPT_FOR_ANALYSIS = 300.0
"""Seconds. People think for longer than an idle process lasts, and a new one takes a second to start."""

log = logging.getLogger(__name__)


class NoAnswer(Exception):
    """Its text may be shown to a player."""

    def __init__(self, reason: Failure, message: str) -> None:
        super().__init__(message)
        self.reason = reason


class Engines:
    def __init__(self) -> None:
        self._workers, self._queue = Workers(f"{__package__}.worker"), Queue(_SIZE)
        self._wanted = -math.inf

    async def choose(self, player: str, situation: Situation, level: int, seconds: float) -> str:
        """The computer's action against that player. Their tables share the time. Raises NoAnswer."""
        share, asked = Share(Urgency.REPLY, player), time.monotonic()

        def job() -> Choose:
            # A short job that was under way must not make the reply late.
            left = max(seconds / 2, seconds - (time.monotonic() - asked))
            return Choose(situation, level, left / self._queue.crowding(share))

        return await self._ask(share, situation.table.game, job, str)

    async def analyse(self, player: str, job: Analyse, begun: Callable[[], None] = lambda: None) -> Study:
        """Raises NoAnswer. To cancel it after `begun` was called costs the engine's process."""

        def begin() -> Analyse:
            begun()
            self._workers.keep_one(_KEPT_FOR_ANALYSIS)
            # A closer look that was hurried would be no closer.
            return job if job.look else replace(job, crowding=self._queue.crowding(share))

        share = Share(Urgency.CLOSER_LOOK if job.look else Urgency.ANALYSIS, player)
        return await self._ask(share, job.situation.table.game, begin, Study)

    async def do(self, player: str, game: str, job: Job, answer: type[T]) -> T:
        """A part of a review, or of other long work. Raises NoAnswer."""
        share = Share(Urgency.IDLE if player == NOBODY else Urgency.REVIEW, player)
        return await self._ask(share, game, lambda: job, answer)

    def unwanted_for(self) -> float:
        """The seconds since a job came that somebody waits for."""
        return time.monotonic() - self._wanted

    async def close(self) -> None:
        await self._workers.close()

    async def _ask(self, share: Share, game: str, job: Callable[[], Job], kind: type[T]) -> T:
        if share.urgency != Urgency.IDLE:
            self._wanted = time.monotonic()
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
