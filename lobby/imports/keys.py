"""The Redis keys of imports. The games themselves are rooms."""

from classique.lobby.redis.keys import Erased, Keys, Saved

naming = Keys("classique:player:{<player>}:imports", Saved.HASH, Erased.KEY)
"""A hash with the `salt` that gives the ids of the player's imported games, so that nobody can guess one."""
shelf = Keys("classique:player:{<player>:imported}:played", Saved.REBUILT, Erased.BY_CODE)
"""The list of past games, under the player's second name. Only where Redis has the games themselves."""
