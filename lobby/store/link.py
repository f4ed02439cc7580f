"""Calls to Redis. Those made in one turn of the event loop share one round trip."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any, NamedTuple

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import NoScriptError, RedisError

from classique.engine.refusals import Unavailable
from classique.lobby.store.scripts import Script

TIMEOUT = 2.0
Argument = bytes | str | int

log = logging.getLogger(__name__)


def connect(url: str) -> Redis:
    """Raises ValueError for a URL that is not one of Redis."""
    # A retry could run a script twice, so whoever called decides what is safe to do again.
    # Callers also keep the time: redis-py does it with wait_for, which can swallow a cancellation.
    redis = Redis.from_url(
        url, protocol=2, retry=Retry(NoBackoff(), 0), socket_timeout=None, socket_connect_timeout=TIMEOUT
    )
    try:
        redis.connection_pool.make_connection()  # type: ignore[no-untyped-call]
    except (TypeError, RedisError) as error:
        raise ValueError(f"a parameter is wrong ({str(error).rpartition('() ')[2]})") from None
    return redis


class _Call(NamedTuple):
    command: tuple[Argument, ...]
    script: Script | None
    answer: asyncio.Future[Any]


class Link:
    """Every failure is an Unavailable, after which the call may or may not have been carried out."""

    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._queue: list[_Call] = []
        self._queued = asyncio.Event()
        self._trouble: str | None = None

    def call(self, *command: Argument) -> asyncio.Future[Any]:
        return self._enqueue(command, None)

    def script(self, script: Script, keys: Sequence[str], *arguments: Argument) -> asyncio.Future[Any]:
        return self._enqueue(("EVALSHA", script.sha, len(keys), *keys, *arguments), script)

    async def run(self) -> None:
        while True:
            await self._queued.wait()
            self._queued.clear()
            calls, self._queue = self._queue, []
            try:
                async with asyncio.timeout(TIMEOUT):
                    await self._exchange(calls)
            except (RedisError, OSError) as error:
                # Those in the queue would only wait out a second timeout.
                calls, self._queue = calls + self._queue, []
                self._fail(calls, error)

    def _enqueue(self, command: tuple[Argument, ...], script: Script | None) -> asyncio.Future[Any]:
        answer = asyncio.get_running_loop().create_future()
        self._queue.append(_Call(command, script, answer))
        self._queued.set()
        return answer

    async def _exchange(self, calls: list[_Call]) -> None:
        unknown: list[_Call] = []
        replies = await self._send([call.command for call in calls])
        for call, reply in zip(calls, replies, strict=True):
            if isinstance(reply, NoScriptError):
                unknown.append(call)
            else:
                self._answer(call, reply)
        if unknown:
            # Redis forgets its scripts on a restart. A call that it did not know has not run.
            loads = [
                ("SCRIPT", "LOAD", script.source) for script in {call.script for call in unknown} if script
            ]
            replies = await self._send([*loads, *(call.command for call in unknown)])
            for call, reply in zip(unknown, replies[len(loads) :], strict=True):
                self._answer(call, reply)

    async def _send(self, commands: Sequence[tuple[Argument, ...]]) -> list[Any]:
        pipeline = self._redis.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        return await pipeline.execute(raise_on_error=False)

    def _answer(self, call: _Call, reply: object) -> None:
        if isinstance(reply, Exception):
            self._fail([call], reply)
        elif not call.answer.done():
            call.answer.set_result(reply)

    def _fail(self, calls: list[_Call], error: Exception) -> None:
        trouble = str(error) or "no answer in time"
        if trouble != self._trouble:
            log.warning("Redis: %s", trouble)
            self._trouble = trouble
        for call in calls:
            if not call.answer.done():
                call.answer.set_exception(
                    Unavailable("server.store_away", "the store cannot be reached; try again")
                )
