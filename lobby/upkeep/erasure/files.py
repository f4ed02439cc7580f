"""Has Redis write its files afresh. They list every write, so they still hold all that was deleted."""

import asyncio
import logging

from classique.lobby.redis.check import info_of
from classique.lobby.redis.client import RedisClient, store_away
from classique.lobby.redis.connection import Refused, ask_once
from classique.lobby.redis.target import Address, Login

_LOOK_EVERY = 0.1

log = logging.getLogger(__name__)


async def rewrite_files(redis: RedisClient) -> bool:
    """False if it has failed and is worth another try, as on a full disk."""
    topology = redis.topology
    try:
        return all([await _rewrite(master, topology.login_at(master)) for master in topology.masters])
    except OSError:
        raise store_away() from None


async def _rewrite(master: Address, login: Login) -> bool:
    # One that is under way has copied the data as it was before.
    if (before := await _once_idle(master, login)).get("aof_enabled") != "1":
        return True
    try:
        await ask_once(master, login, "BGREWRITEAOF")
    except Refused as refusal:
        if "in progress" in str(refusal):
            return await _rewrite(master, login)
        if not str(refusal).startswith(("NOPERM", "ERR unknown command")):
            return False
        log.warning("Redis keeps erased names until it rewrites its files", extra={"cause": str(refusal)})
        return True
    after = await _once_idle(master, login)
    return after["run_id"] == before["run_id"] and after["aof_last_bgrewrite_status"] == "ok"


async def _once_idle(master: Address, login: Login) -> dict[str, str]:
    while True:
        info = await info_of(master, login)
        if "1" not in (info.get("aof_rewrite_in_progress"), info.get("aof_rewrite_scheduled")):
            return info
        await asyncio.sleep(_LOOK_EVERY)
