"""Every Redis key and channel. These names are part of the stored format.

Keys that one script touches share a hash tag (the part in braces), so that they are in one
slot of a cluster. No key holds text from a user: ids are checked before they get here.
"""

import hashlib
import zlib
from typing import NamedTuple

SHARDS = 64
"""Streams are spread over this many hash tags. Each has its own index of deadlines, which a commit
can therefore update in the same call. Changing the number would move every room."""

FORMAT = "classique:format"
MIGRATING, MIGRATION_LEASE = "classique:migrating", "classique:migrating:lease"
"""The first has the format that a migration comes from, until that is done."""
HEARTBEAT = "classique:{lobby}:heartbeat"
"""A hash of the time and its outages, which beat.lua and stall.lua keep."""
NODES = "classique:{lobby}:nodes"
PAIRINGS = "classique:{lobby}:pairings"
"""A hash of the rooms that have been paired and not opened yet, each with its table and players."""
WAITING_PLAYERS = "classique:{lobby}:sitters"
"""A sorted set of `ROOM:PLAYER` at public waiting tables, by when the player last had a connection."""
REMINDERS = "classique:{lobby}:reminders"
"""A sorted set of per-move games, by when the player on turn is to be told that time is running low."""
RUNNING_TOURNAMENTS = "classique:{lobby}:tournaments:running"
"""A sorted set of them all, the private ones too."""
PLAYER_CHANGES = "classique:{lobby}:changes"
RATED = "classique:{ratings}:rated"
"""A hash of each rated room's changes. A room that is in it, or has been archived, has been counted."""
LEDGER = "classique:{ratings}:ledger"
"""A list of every `Counted` game in order. Cut off anywhere it is still consistent, so a backup reads it."""
REVIEW_QUEUE = "classique:{reviews}:queue"
"""A sorted set of the rooms whose review is waiting or being made, by when it was asked for."""
REVIEW_JOBS = "classique:{reviews}:jobs"
"""A hash of those rooms, each with a packed map of `player`, `holder`, `lapses`, `leases` and `progress`."""
LEDGER_MOVED = "classique:{ratings}:ledger:moved"
"""How many lines have gone from the front of LEDGER to the archive."""
DATABASE = "classique:{archive}:database"
"""A hash of the `id` of the archive's database, `where` it was last seen, and the id of this `server`."""
CODES = "classique:{club}:codes"
"""A hash of the invitation codes, each with a packed `Code`."""
REPORTS = "classique:{club}:reports"
"""A hash of the open reports, each as `ROOM.PLAYER.REPORTER` with a packed `Filed`."""
REPORT_QUEUE = "classique:{club}:queue"
"""A sorted set of the same, by when they were first made."""
RECORD = "classique:{club}:record"
"""A list of what moderators and the operator have done, each a packed `Done`, in order."""
MARKED, MODERATORS = "classique:{club}:marked", "classique:{club}:moderators"
"""Sorted sets, by time, of who may be muted or banned, or a moderator. The player's own hash is the truth."""
NEW_BANS = "classique:{club}:bans"
"""A sorted set, by time, of who may have been banned, and may still have games to settle."""
RESTORING = "classique:restoring"
CLOSED = "classique:{closing}:closed"
"""A sorted set of the ids of all who have closed their account, by time."""
CLOSING = "classique:{closing}:queue"
"""A sorted set of `STAGE:PLAYER` for those who are still being erased, by when that stage is due."""
CLOSING_LEASE = "classique:{closing}:lease"
ANY_PLAYER, ANY_ACCOUNT = "classique:player:{*}", "classique:account:{*}"
ANY_PUSH, PUSH_SERVER = "classique:push:{*}", "classique:push:{server}"
"""The second is a hash of the `secret` from which the server's key for Web Push is made."""
_LOBBY = "classique:{lobby}:"
SEEKS = "classique:{lobby}:seeks"
"""A sorted set of the seeks to list, by when they were last renewed."""
NAMES = "classique:{names}:all"
"""The accounts, as `FOLDED NAME ID` with a space between, in a sorted set of equal scores."""
LOOKS = "classique:{names}:looks"
"""A hash of what the accounts' names look like, each with the folded name that had that look first."""


def tag_of(key: str) -> str:
    """The part in braces, which in a player's keys is their id."""
    return key.partition("{")[2].partition("}")[0]


def probe_beside(key: str | bytes) -> str:
    """A key in the same slot that is written only to see that it can be, and is never read."""
    name = key if isinstance(key, str) else key.decode()
    return f"classique:{{{tag_of(name) or name}}}:probe"


def channel(key: str, db: int) -> str:
    """The channel that goes with a key. Unlike keys, channels are shared by all of Redis's databases."""
    return f"{key}@{db}"


def shard_heartbeat(shard: int) -> str:
    """As HEARTBEAT, for the streams of one shard of a cluster."""
    return f"classique:{{{shard}}}:heartbeat"


def shard_of(stream: str) -> int:
    return zlib.crc32(stream.encode()) % SHARDS


class StreamKeys(NamedTuple):
    """The keys of one kind of stream. Each has its own indexes."""

    name: str
    index_prefix: str
    set_suffixes: tuple[str, ...] = ()

    @property
    def pattern(self) -> str:
        """Matches the `state` of every stream."""
        return f"classique:{{*}}:{self.name}:" + "?" * 12

    def state(self, stream: str) -> str:
        """A hash of `seq`, `at`, the state as `match`, and once compacted `archive` and `archived`.

        `delivered` is the `seq` up to which its outbox is done. Its commits go out on its `channel`.
        """
        return f"classique:{{{shard_of(stream)}}}:{self.name}:{stream}"

    def log(self, stream: str) -> str:
        """A list of the events that follow the compacted ones."""
        return self.state(stream) + ":log"

    def deadlines(self, shard: int) -> str:
        """A sorted set of streams, by the time at which they must be looked at."""
        return f"classique:{{{shard}}}:{self.index_prefix}deadlines"

    def outbox(self, shard: int) -> str:
        """A sorted set of the streams whose outbox is not delivered yet, by the `seq` of the change."""
        return f"classique:{{{shard}}}:{self.index_prefix}unfiled"

    def active(self, shard: int) -> str:
        """A set of the streams that are under way."""
        return f"classique:{{{shard}}}:{self.index_prefix}playing"

    def finished(self, shard: int) -> str:
        """A sorted set of the streams that are over and wait for the archive, by since when."""
        return f"classique:{{{shard}}}:{self.index_prefix}finished"

    def archived(self, shard: int) -> str:
        """A hash of the streams that have been moved to the archive, each with the version of its row."""
        return f"classique:{{{shard}}}:{self.index_prefix}archived"

    def sets(self, stream: str) -> list[str]:
        """The sorted sets that expire by themselves, and go to the archive with the stream."""
        return [self.state(stream) + suffix for suffix in self.set_suffixes]


ROOMS = StreamKeys("room", "", (":chat", ":aside"))
TOURNAMENTS = StreamKeys("tournament", "tournaments:")
ANY_ROOM, ANY_TOURNAMENT = ROOMS.pattern, TOURNAMENTS.pattern


def presence(room_id: str) -> str:
    """A hash of who is watching by node, of when each seat was last seen, and of the spectators' number."""
    return ROOMS.state(room_id) + ":presence"


def chat(room_id: str, aside: bool) -> str:
    """A sorted set of the latest lines, by time. What spectators say during the game is kept aside."""
    return ROOMS.sets(room_id)[aside]


def review_failure(room_id: str) -> str:
    """A packed `FailedReview`. One that is done is the field `review` of the room's own hash."""
    return f"classique:{{reviews}}:failure:{room_id}"


def review_marks(room_id: str) -> str:
    """The marked moves that a review has found so far, packed. It lapses with the lease."""
    return f"classique:{{reviews}}:marks:{room_id}"


def listing(status: str, game: str | None) -> str:
    """The public rooms of one status, as `RANK:ROOM` in a sorted set of equal scores."""
    return f"{_LOBBY}{status}:{game or '*'}"


def attending(tournament: str) -> str:
    """A hash of each node's packed time and list of the players who attend on it."""
    return TOURNAMENTS.state(tournament) + ":attending"


def work_lease(tournament: str) -> str:
    return TOURNAMENTS.state(tournament) + ":work"


def audit_lease(tournament: str) -> str:
    return TOURNAMENTS.state(tournament) + ":audit"


def tournaments(status: str) -> str:
    """A sorted set of the public tournaments of one status, in the order in which they are listed."""
    return f"{_LOBBY}tournaments:{status}"


def player(player: str) -> str:
    """A hash of `name`, `account`, `bot`, `muted`, `banned`, `moderator`, `push`, and fields of the forms
    `sides:GAME`, `token:HASH`, `follows:ID` and `blocks:ID`. The player's notices go out on its `channel`.
    """
    return f"classique:player:{{{player}}}"


def unfinished(player_id: str) -> str:
    """A sorted set of the player's rooms, by time."""
    return player(player_id) + ":unfinished"


def invitations(player_id: str) -> str:
    """A sorted set of the rooms in which a seat is kept for the player, by time."""
    return player(player_id) + ":invitations"


def invitations_sent(player_id: str) -> str:
    """A hash of how many invitations the player has sent of late, to each id and to `all`."""
    return player(player_id) + ":sent"


def discarded(player_id: str) -> str:
    """A sorted set of the rooms that the player has made and that have ended unplayed of late, by time."""
    return player(player_id) + ":discarded"


def lapsing(player_id: str) -> str:
    """A sorted set of the rooms where something of the player's may have to lapse, by when it was offered."""
    return player(player_id) + ":lapsing"


def played(player_id: str) -> str:
    """The player's finished games in Redis, as `TIME:ROOM PLAYED` in a sorted set of equal scores."""
    return player(player_id) + ":played"


def present(player_id: str) -> str:
    """Changes whenever a page of the player's answers a roll call."""
    return player(player_id) + ":present"


def pushed(player_id: str, room_id: str) -> str:
    """A hash of what the room's last push message to the player was `about`, and at which `seq`."""
    return f"{player(player_id)}:pushed:{room_id}"


def push_owners(endpoint: str) -> str:
    """A hash whose field is the player who is subscribed at the endpoint."""
    return f"classique:push:{{{_digest(endpoint.encode())}}}"


def involved_in(player_id: str) -> str:
    """A sorted set of the unfinished tournaments that have the player's name, by when they were made."""
    return player(player_id) + ":tournaments:unfinished"


def placed_in(player_id: str) -> str:
    """A sorted set of the public tournaments in which the player has a place, by when they ended."""
    return player(player_id) + ":tournaments:placed"


def organised(player_id: str) -> str:
    """A sorted set of the tournaments that the player has made in the last day, by time."""
    return player(player_id) + ":tournaments:organised"


def account(folded_name: str) -> str:
    """A hash of `id`, `name`, `password`, `since` and `bot`."""
    return f"classique:account:{{{_digest(folded_name.encode())}}}"


def attempts(folded_name: str) -> str:
    """A hash of the `count` of guesses at an account's password, and the time of the `last`."""
    return account(folded_name) + ":attempts"


def ratings(game: str) -> str:
    """A hash of each player's packed `Rating`."""
    return f"classique:{{ratings}}:{game}"


def leaderboard(game: str) -> str:
    """A sorted set of players, by rank."""
    return ratings(game) + ":leaders"


def history(game: str, player_id: str) -> str:
    """A list of the time and the rating after each game."""
    return f"{ratings(game)}:history:{player_id}"


def seeker(player: str) -> str:
    """The id of the player's last seek."""
    return f"{_LOBBY}seeker:{player}"


def seek(seek: str) -> str:
    """A hash of `state`, `player` (an id), `wishes`, `node` and `at`, and later `room`, or `why` and `by`."""
    return f"{_LOBBY}seek:{seek}"


def queue(packed_table: bytes) -> str:
    """A sorted set of the seeks for one table, by time or by rating. Some may have ended."""
    return f"{_LOBBY}queue:{_digest(packed_table)}"


def open_tables(packed_table: bytes) -> str:
    """A sorted set of the waiting rooms of one table that a seek may take a seat in, by time."""
    return f"{_LOBBY}tables:{_digest(packed_table)}"


def booking(player: str) -> str:
    """A hash of the `room` of the player's last timed game, and the time `at` which it started.

    `unasked` is the last such time of a game that came by something the player had left standing. `claim`
    and `standing` are there while a game is about to start.
    """
    return f"{_LOBBY}booking:{player}"


def people(node: str) -> str:
    """A packed list of some of the players who are connected to the node."""
    return f"{_LOBBY}people:{node}"


def node(node: str) -> str:
    """The channel on which a node hears that one of its seeks was paired or ended.

    It needs no database's number, as a node's id is random and a node has one database.
    """
    return f"{_LOBBY}node:{node}"


def _digest(text: bytes) -> str:
    return hashlib.sha256(text).hexdigest()[:32]
