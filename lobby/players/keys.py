"""The Redis keys of players and their accounts."""

from classique.lobby.redis.keys import DigestKeys, Erased, Key, Keys, Saved

player = Keys("classique:player:{<player>}", Saved.HASH, Erased.BY_CODE)
"""A hash of `name`, `account`, `bot`, `muted`, `banned`, `moderator`, `push`, `holidays`, and fields of the
forms `sides:GAME`, `token:HASH`, `token:program:HASH`, `follows:ID` and `blocks:ID`.

The player's notices go out on its `channel`."""
present = Keys("classique:player:{<player>}:present", Saved.NO, Erased.NO)
"""Changes whenever a page of the player's answers a roll call."""
guests = Keys("classique:player:{<player>}:guests", Saved.SORTED_SET, Erased.KEY)
"""By time, the guests who have logged in to the account. They are erased with it."""
followers = Keys("classique:player:{<player>}:followers", Saved.REBUILT, Erased.KEY)
"""A sorted set of those whose hashes say that they follow the player. The scores mean nothing."""
retired = DigestKeys("classique:retired:{<digest>}", Saved.HASH, Erased.NO)
"""By a look of a closed account's name, a mark that expires."""
account = DigestKeys("classique:account:{<digest>}", Saved.HASH, Erased.BY_CODE)
"""By the folded name, a hash of `id`, `name`, `password`, `since` and `bot`.

One that was made for somebody has its `maker`'s id, and `unclaimed` until its owner has chosen a password."""
attempts = DigestKeys("classique:account:{<digest>}:attempts", Saved.NO, Erased.BY_CODE)
"""A hash of the `count` of guesses at an account's password, and the time of the `last`."""
NAMES = Key("classique:{names}:all", Saved.REBUILT, Erased.BY_CODE)
"""The accounts, as `FOLDED NAME ID` with a space between, in a sorted set of equal scores."""
LATER_WORDS = Key("classique:{names}:later", Saved.REBUILT, Erased.BY_CODE)
"""The same for each name from its second word on, from its third, and so on."""
LOOKS = Key("classique:{names}:looks", Saved.REBUILT, Erased.BY_CODE)
"""A hash of what the accounts' names look like, each with the folded name that had that look first."""
PLAYER_CHANGES = "classique:{lobby}:changes"
"""Only a channel."""
