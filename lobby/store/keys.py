"""Every Redis key and channel. These names are part of the stored format.

Keys that one script touches share a hash tag (the part in braces), so that they are in one
slot of a cluster. No key holds text from a user: ids are checked before they get here.
"""

import zlib

SHARDS = 64
"""Rooms are spread over this many hash tags. Each has its own index of deadlines, which a commit
can therefore update in the same call. Changing the number would move every room."""

FORMAT = "classique:format"
HEARTBEAT = "classique:{lobby}:heartbeat"
NODES = "classique:{lobby}:nodes"
PAIRINGS = "classique:{lobby}:pairings"
# The seek scripts find these through each other, so they are handed the prefix.
LOBBY = "classique:{lobby}:"


def shard_of(room: str) -> int:
    return zlib.crc32(room.encode()) % SHARDS


def room(room: str) -> str:
    """A hash of `seq`, `at`, `match`, and once compacted `archive` and `archived`. Also its channel."""
    return f"classique:{{{shard_of(room)}}}:room:{room}"


def log(room_id: str) -> str:
    """A list of the events that follow the archived ones."""
    return room(room_id) + ":log"


def presence(room_id: str) -> str:
    """A hash of who is watching, by node."""
    return room(room_id) + ":presence"


def deadlines(shard: int) -> str:
    """A sorted set of rooms, by the time at which they must be looked at."""
    return f"classique:{{{shard}}}:deadlines"


def unfiled(shard: int) -> str:
    """A sorted set of the rooms whose players or status have changed, by the `seq` of the change."""
    return f"classique:{{{shard}}}:unfiled"


def listing(status: str, game: str | None) -> str:
    """The public rooms of one status, as `TIME:ROOM` in a sorted set of equal scores."""
    return f"{LOBBY}{status}:{game or '*'}"


def player(player: str) -> str:
    """A hash of `name` and a `token:HASH` field for each token."""
    return f"classique:player:{{{player}}}"


def unfinished(player_id: str) -> str:
    """A sorted set of the player's rooms, by time."""
    return player(player_id) + ":unfinished"


def finished(player_id: str) -> str:
    """A sorted set of the rooms in which the player has played, by the time of their end."""
    return player(player_id) + ":finished"


def seeker(player: str) -> str:
    """The id of the player's last seek."""
    return f"{LOBBY}seeker:{player}"


def seek(seek: str) -> str:
    """A hash of `state`, `player`, `sitter`, `node`, `queue`, `at`, and once paired `room`."""
    return f"{LOBBY}seek:{seek}"


def queue(table_digest: str) -> str:
    """A sorted set of the open seeks for one table, by time."""
    return f"{LOBBY}queue:{table_digest}"


def node(node: str) -> str:
    """The channel on which a node hears that one of its seeks was paired."""
    return f"{LOBBY}node:{node}"
