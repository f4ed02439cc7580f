"""How a feature declares its Redis keys, and the few keys that belong to no feature.

A declaration says how the key is backed up, and what happens to it when a player is erased. `upkeep/` walks
the declarations. The names are part of the stored format. Keys that one script touches share a hash tag (the
part in braces), so that they are in one slot of a cluster. No key holds text from a user: an id is checked
before it gets here, and anything else is hashed.
"""

import enum
import hashlib
import itertools
import re
import zlib
from collections.abc import Iterable, Iterator

SHARDS = 64
"""Streams are spread over this many hash tags. Each has its own index of deadlines, which a commit
can therefore update in the same call. Changing the number would move every room."""
_PLACEHOLDER = re.compile(r"<(\w+)>")


class Saved(enum.Enum):
    """What a backup does with a key."""

    HASH = "hash"
    SORTED_SET = "zset"
    LIST = "list"
    """A key of one of these three types is copied as it is."""
    BY_CODE = "by code"
    """It has its own kind of record, as a stream and the ratings' ledger have."""
    REBUILT = "rebuilt"
    """A restore makes it again from the rest."""
    NO = "no"
    """It matters only to the nodes that are running, or it expires soon."""


class Erased(enum.Enum):
    """What erasing a player does to a key."""

    KEY = "DEL"
    """The key with the player's id in its name is deleted."""
    FIELD = "HDEL"
    MEMBER = "ZREM"
    """The player's id is removed from the hash, or from the sorted set."""
    BY_CODE = "by code"
    """The feature's own code takes the player out."""
    NO = "no"
    """The key has nobody's name or words, or it expires soon."""


class Keys:
    """A family of keys. Call it with a value for each `<placeholder>` of the template.

    `choices` lists all the values of a placeholder, where they are few.
    """

    def __init__(self, template: str, saved: Saved, erased: Erased, **choices: Iterable[str]) -> None:
        self.template, self.saved, self.erased, self.choices = template, saved, erased, choices
        self._format = _PLACEHOLDER.sub("%s", template)

    def __call__(self, *parts: str | bytes | int) -> str:
        return self._format % parts

    @property
    def pattern(self) -> str:
        """For SCAN."""
        return _PLACEHOLDER.sub("*", self.template.replace("<digest>", "?" * 32))

    def erasing(self, player: str) -> Iterator[tuple[str, ...]]:
        """The commands that take the player out."""
        if self.erased in (Erased.KEY, Erased.FIELD, Erased.MEMBER):
            values = {"player": [player], **self.choices}
            for parts in itertools.product(*(values[name] for name in _PLACEHOLDER.findall(self.template))):
                yield self.erased.value, self(*parts), *([] if self.erased is Erased.KEY else [player])


class DigestKeys(Keys):
    """A family whose one placeholder, `<digest>`, stands for text that a user has chosen."""

    def __call__(self, *parts: str | bytes | int) -> str:
        (text,) = parts
        return (
            self._format
            % hashlib.sha256(text if isinstance(text, bytes) else str(text).encode()).hexdigest()[:32]
        )


class Key(str):
    """A single key."""

    __slots__ = ("family",)
    family: Keys

    def __new__(cls, name: str, saved: Saved, erased: Erased) -> "Key":
        key = super().__new__(cls, name)
        key.family = Keys(name, saved, erased)
        return key


FORMAT = Key("classique:format", Saved.REBUILT, Erased.NO)
RESTORING = Key("classique:restoring", Saved.NO, Erased.NO)
"""Says which backup is being restored, until that is done."""
probe = Keys("classique:{<tag>}:probe", Saved.NO, Erased.NO)


def probe_beside(key: str | bytes) -> str:
    """A key in the same slot that is written only to see that it can be, and is never read."""
    name = key if isinstance(key, str) else key.decode()
    return probe(tag_of(name) or name)


def tag_of(key: str) -> str:
    """The part in braces, which in a player's keys is their id."""
    return key.partition("{")[2].partition("}")[0]


def channel(key: str, db: int) -> str:
    """The channel that goes with a key. Unlike keys, channels are shared by all of Redis's databases."""
    return f"{key}@{db}"


def shard_of(stream: str) -> int:
    return zlib.crc32(stream.encode()) % SHARDS
