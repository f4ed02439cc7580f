"""The Redis keys of Web Push. A player's subscriptions are in the player's own hash."""

from classique.lobby.redis.keys import DigestKeys, Erased, Key, Keys, Saved

PUSH_SERVER = Key("classique:push:{server}", Saved.HASH, Erased.NO)
"""A hash of the `secret` from which the server's key is made."""
push_owners = DigestKeys("classique:push:{<digest>}", Saved.HASH, Erased.BY_CODE)
"""By an endpoint, a hash whose field is the player who is subscribed there."""
pushed = Keys("classique:player:{<player>}:pushed:<stream>", Saved.NO, Erased.NO)
"""A hash of what the room's last push message to the player was `about`, its `id`, and the `seq`."""
UNSENT = Key("classique:push:{server}:unsent", Saved.NO, Erased.BY_CODE)
"""A sorted set of packed `Parcel` values, by the time of the next try or the end of a node's lease."""
