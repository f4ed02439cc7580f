"""Work in a sorted set of times. It stays there while a node does it, so another takes over if that stops."""

from classique.lobby.redis.scripts import Script

TAKE_DUE = Script("redis/take_due")
SETTLE_DUE = Script("redis/settle_due")
LEASE_MS = 5000
