"""The moderators' Redis keys. The record and the codes keep an erased player's id, which leads to no name."""

from classique.lobby.redis.keys import Erased, Key, Keys, Saved

CODES = Key("classique:{club}:codes", Saved.HASH, Erased.NO)
"""A hash of the invitation codes, each with a packed `Code`."""
REPORTS = Key("classique:{club}:reports", Saved.HASH, Erased.BY_CODE)
"""A hash of the open reports, each as `ROOM.PLAYER.REPORTER` with a packed `Filed`."""
REPORT_QUEUE = Key("classique:{club}:queue", Saved.SORTED_SET, Erased.BY_CODE)
"""The same reports, by when they were first made."""
RECORD = Key("classique:{club}:record", Saved.LIST, Erased.NO)
"""What moderators and the operator have done, each a packed `Done`, in order."""
MARKED = Key("classique:{club}:marked", Saved.SORTED_SET, Erased.MEMBER)
MODERATORS = Key("classique:{club}:moderators", Saved.SORTED_SET, Erased.MEMBER)
"""By time, who may be muted or banned, and who may be a moderator. The player's own hash is the truth."""
former = Keys("classique:{club}:former:<player>", Saved.HASH, Erased.BY_CODE)
"""The `name`, `account`, `muted` and `banned` of a closed account, while the moderators need them."""
FORMER = Key("classique:{club}:former", Saved.SORTED_SET, Erased.BY_CODE)
"""By when they left, who may have such a file."""
NEW_BANS = Key("classique:{club}:bans", Saved.NO, Erased.NO)
"""A sorted set, by time, of who may have been banned, and may still have games to settle."""
