"""The Redis keys that every kind of stream has."""

from classique.lobby.redis.keys import Erased, Keys, Saved, shard_of


class KeysOfStream(Keys):
    """A family with one key for each stream, in the stream's shard. Call it with the stream's id."""

    def __call__(self, *parts: str | bytes | int) -> str:
        return self._format % (shard_of(str(parts[0])), *parts)


class StreamKeys:
    """The keys of one kind of stream. Each kind has its own indexes, one for each shard."""

    def __init__(self, name: str, index_prefix: str, *set_suffixes: str) -> None:
        def index(suffix: str) -> Keys:
            return Keys(f"classique:{{<shard>}}:{index_prefix}{suffix}", Saved.REBUILT, Erased.NO)

        self.name = name
        self.state = self.beside("", Saved.BY_CODE, Erased.BY_CODE)
        """A hash of `seq`, `at`, the state as `match`, and once compacted `archive` and `archived`.

        `delivered` is the `seq` up to which its outbox is done. Its commits go out on its `channel`.
        """
        self.log = self.beside(":log", Saved.BY_CODE, Erased.BY_CODE)
        """A list of the events that follow the compacted ones."""
        self.deadlines = index("deadlines")
        """A sorted set of streams, by the time at which they must be looked at."""
        self.outbox = index("unfiled")
        """A sorted set of the streams whose outbox is not delivered yet, by the `seq` of the change."""
        self.active = index("playing")
        """A set of the streams that are under way."""
        self.finished = index("finished")
        """A sorted set of the streams that are over and wait for the archive, by since when."""
        self.archived = index("archived")
        """A hash of the streams that have been moved to the archive, each with the version of its row."""
        self._sets = [self.beside(suffix, Saved.BY_CODE, Erased.BY_CODE) for suffix in set_suffixes]
        self.pattern = f"classique:{{*}}:{name}:" + "?" * 12
        """Matches the `state` of every stream, and no other key."""

    def beside(self, suffix: str, saved: Saved, erased: Erased) -> KeysOfStream:
        return KeysOfStream(f"classique:{{<shard>}}:{self.name}:<stream>{suffix}", saved, erased)

    def sets(self, stream: str) -> list[str]:
        """The sorted sets that expire by themselves, and go to the archive with the stream."""
        return [each(stream) for each in self._sets]

    def families(self) -> list[Keys]:
        return [*self._sets, *(each for each in vars(self).values() if isinstance(each, Keys))]
