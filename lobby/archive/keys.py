"""The archive's Redis key."""

from classique.lobby.redis.keys import Erased, Key, Saved

DATABASE = Key("classique:{archive}:database", Saved.NO, Erased.NO)
"""A hash of the `id` of the archive's database, `where` it was last seen, when a query last `failed`, and
the id of this `server`."""
