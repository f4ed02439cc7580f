"""The Redis keys of migrations and of erasure."""

from classique.lobby.redis.keys import Erased, Key, Saved

MIGRATING = Key("classique:migrating", Saved.NO, Erased.NO)
"""The format that a migration comes from, until that is done."""
MIGRATION_LEASE = Key("classique:migrating:lease", Saved.NO, Erased.NO)
CLOSED = Key("classique:{closing}:closed", Saved.BY_CODE, Erased.NO)
"""A sorted set of the ids of all who have closed their account, by time."""
CLOSING = Key("classique:{closing}:queue", Saved.BY_CODE, Erased.NO)
"""A sorted set of `STAGE:PLAYER` for those who are still being erased, by when that stage is due."""
CLOSING_LEASE = Key("classique:{closing}:lease", Saved.NO, Erased.NO)
