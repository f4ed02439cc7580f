"""Why a Redis cannot be used at start-up, in an operator's words, and how long that is worth waiting for."""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncIterator, Callable
from typing import TypeVar

from classique.lobby.redis.target import without_password

T = TypeVar("T")
IN_FAILOVER = "(failover)"
"""Begins a fault of our own wording that a failover explains."""
_FAILOVER_SIGNS = (IN_FAILOVER, "READONLY", "MASTERDOWN", "CLUSTERDOWN", "NOREPLICAS", "LOADING", "TRYAGAIN")
_FAILOVER_SECONDS = 30
_SILENCE_SECONDS = 5
"""An address that does not answer is more often wrong than in a failover."""
_PAUSE = 0.1

log = logging.getLogger(__name__)


class StoreError(Exception):
    """Redis or the database cannot be used. The message is one line for the operator."""

    def __init__(self, message: str, passes_within: float = 0) -> None:
        super().__init__(message)
        self.passes_within = passes_within
        """Seconds in which the cause may go away by itself."""


def cannot_use(url: str, fault: str, answered: bool) -> StoreError:
    """`answered` says that the fault is Redis's answer, and not the lack of one."""
    seconds = 0 if answered else _SILENCE_SECONDS
    if fault.startswith(_FAILOVER_SIGNS):
        seconds = _FAILOVER_SECONDS
    return StoreError(f"cannot use Redis at {without_password(url)}: {explained(fault)}", seconds)


def explained(fault: str) -> str:
    fault = " ".join(fault.split())
    if fault.startswith(("NOAUTH", "WRONGPASS")):
        return "it wants another password; give it as redis://:PASSWORD@HOST"
    if lacks_right(fault):
        return f"{fault}; grant that with ACL SETUSER, as docs/redis.md lists"
    if fault.startswith("READONLY"):
        return "READONLY: it is a replica; name the master, or an address that follows it"
    if fault.startswith("OOM"):
        return f"{fault.rstrip('.')}; raise maxmemory"
    return fault.removeprefix(f"{IN_FAILOVER} ")


def lacks_right(fault: str) -> bool:
    """Inside a script, Redis 7.0 and its successors each have their own words for it."""
    return fault.startswith(("NOPERM", "ERR ACL failure", "ERR The user executing the script"))


@contextlib.asynccontextmanager
async def patiently(opening: Callable[[], contextlib.AbstractAsyncContextManager[T]]) -> AsyncIterator[T]:
    """Enters the context, and tries again for as long as its StoreError may pass."""
    began, patience = time.monotonic(), 0.0
    async with contextlib.AsyncExitStack() as stack:
        while True:
            try:
                opened = await stack.enter_async_context(opening())
                break
            except StoreError as error:
                if patience < error.passes_within == _FAILOVER_SECONDS:
                    log.warning("waiting for Redis, which may be failing over", extra={"cause": str(error)})
                patience = max(patience, error.passes_within)
                if not error.passes_within or time.monotonic() - began > patience:
                    raise
            await asyncio.sleep(_PAUSE)
        yield opened
