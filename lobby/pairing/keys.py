"""The Redis keys of seeks, invitations and who is here."""

from classique.engine.games import GAMES
from classique.lobby.redis.keys import DigestKeys, Erased, Key, Keys, Saved

seek = Keys("classique:{lobby}:seek:<seek>", Saved.NO, Erased.BY_CODE)
"""A hash of `state`, `player` (an id), `wishes`, `node` and `at`, and later `room`, or `why` and `by`."""
seeker = Keys("classique:{lobby}:seeker:<player>", Saved.NO, Erased.NO)
"""The id of the player's last seek."""
SEEKS = Key("classique:{lobby}:seeks", Saved.NO, Erased.NO)
"""A sorted set of the seeks to list, by when they were last renewed."""
queue = DigestKeys("classique:{lobby}:queue:<digest>", Saved.NO, Erased.NO)
"""By a packed table, a sorted set of the seeks for it, by time or by rating. Some may have ended."""
PAIRINGS = Key("classique:{lobby}:pairings", Saved.NO, Erased.NO)
"""A hash of the rooms that have been paired and not opened yet, each with its table and players."""
invitations_sent = Keys("classique:player:{<player>}:sent", Saved.NO, Erased.KEY)
"""A hash of how many invitations the player has sent of late, to each id and to `all`."""
wishers = Keys("classique:{lobby}:wishers:<game>", Saved.SORTED_SET, Erased.MEMBER, game=GAMES)
"""Those who wish to be told when somebody wants to play it. The scores mean nothing."""
called = Keys("classique:player:{<player>}:called", Saved.NO, Erased.KEY)
"""Stands for as long as the player is not to be told so again."""
people = Keys("classique:{lobby}:people:<node>", Saved.NO, Erased.NO)
"""A packed list of some of the players who are connected to the node."""
ANNOUNCEMENT = Key("classique:{lobby}:announcement", Saved.HASH, Erased.FIELD)
"""A hash of the moderator who has pinned it, with the packed `Announcement`."""
