"""The clock's Redis keys."""

from classique.lobby.redis.keys import Erased, Key, Keys, Saved

HEARTBEAT = Key("classique:{lobby}:heartbeat", Saved.BY_CODE, Erased.NO)
"""A hash of the time and its outages, which beat.lua and stall.lua keep."""
shard_heartbeat = Keys("classique:{<shard>}:heartbeat", Saved.BY_CODE, Erased.NO)
"""As HEARTBEAT, for the streams of one shard of a cluster."""
NODES = Key("classique:{lobby}:nodes", Saved.NO, Erased.NO)


def node(node: str) -> str:
    """The channel on which a node hears that one of its seeks was paired or ended.

    It needs no database's number, as a node's id is random and a node has one database.
    """
    return f"classique:{{lobby}}:node:{node}"
