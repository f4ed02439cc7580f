"""One position being analysed, look by look, until it is done or is no longer wanted."""

import asyncio

from msgspec.structs import replace

from classique.engine.refusals import BadRequest, Conflict, Refusal
from classique.lobby.tasks import Tasks
from classique.lobby.thinking.engines import Engines, NoAnswer
from classique.lobby.thinking.jobs import Analyse
from classique.protocol.analysis import BestLine


class Search:
    def __init__(self, tasks: Tasks, engines: Engines, player: str, job: Analyse, deep: bool) -> None:
        self._lines: list[BestLine] = []
        self._failure: Refusal | None = None
        self._over = asyncio.Event()
        self._queued: asyncio.Task[object] | None = None
        """Its task, while no engine is at work for it."""
        tasks.spawn(self._run(engines, player, job, deep))

    def end(self) -> None:
        """A look that is under way is left to finish, as only the end of its process could stop it."""
        self._over.set()
        if self._queued:
            self._queued.cancel()

    async def lines(self) -> list[BestLine]:
        """Those that it has when it ends. Raises a Refusal."""
        await self._over.wait()
        if self._failure and not self._lines:
            raise self._failure
        return self._lines

    async def _run(self, engines: Engines, player: str, job: Analyse, deep: bool) -> None:
        try:
            while not self._over.is_set():
                self._queued = asyncio.current_task()
                found = await engines.analyse(player, job, self._begun)
                self._lines, job = found.lines, replace(job, look=job.look + 1)
                if found.is_last or not deep:
                    break
        except NoAnswer as cause:
            self._failure = (
                BadRequest("analysis.unsupported", "{cause}", cause=cause)
                if cause.reason == "unsupported"
                # Not `unavailable`, which a client would answer by asking again for ever.
                else Conflict(
                    "analysis.no_engine", "the engine gave no answer; the server's log has the cause"
                )
            )
        finally:
            self._over.set()

    def _begun(self) -> None:
        self._queued = None
