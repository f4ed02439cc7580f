"""The Redis keys of imports. The games themselves are rooms."""

from classique.lobby.redis.keys import Erased, Keys, Saved

naming = Keys("classique:player:{<player>}:imports", Saved.HASH, Erased.KEY)
"""A hash with the `salt` that gives the ids of the player's imported games, so that nobody can guess one."""
