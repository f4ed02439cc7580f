"""The Redis keys of puzzles. A game's puzzles themselves are the field `puzzles` of the room's own hash.

A list may name a puzzle whose room has gone since. It is passed over.
"""

from classique.engine.judging.puzzle import VARIANTS
from classique.lobby.redis.keys import Erased, Key, Keys, Saved


def kind_of(game: str, variant: str) -> str:
    return f"{game}-{variant}"


_KINDS = [kind_of(game, variant) for game, variants in VARIANTS.items() for variant in variants]

REVIEWED = Key("classique:{puzzles}:reviewed", Saved.SORTED_SET, Erased.NO)
"""A sorted set of the rooms whose review was asked for, and whose puzzles are yet to be made, by time."""
UNREVIEWED = Key("classique:{puzzles}:unreviewed", Saved.SORTED_SET, Erased.NO)
"""A sorted set of the rooms that an idle server is to review, by when they ended."""
making = Keys("classique:{puzzles}:<queue>:lease", Saved.NO, Erased.NO, queue=("reviewed", "unreviewed"))
pool = Keys("classique:{puzzles}:pool:<kind>", Saved.SORTED_SET, Erased.NO, kind=_KINDS)
"""A sorted set of the puzzles of public games, and of the stock's that have been tried, by rating."""

own = Keys("classique:player:{<player>}:puzzles:<kind>:own", Saved.SORTED_SET, Erased.KEY, kind=_KINDS)
"""A sorted set of the puzzles from the player's mistakes, by when the game began."""
tried = Keys("classique:player:{<player>}:puzzles:<kind>:tried", Saved.SORTED_SET, Erased.KEY, kind=_KINDS)
"""A sorted set of the puzzles that the player has solved or failed, by when last."""
failed = Keys("classique:player:{<player>}:puzzles:<kind>:failed", Saved.SORTED_SET, Erased.KEY, kind=_KINDS)
"""A sorted set of the puzzles that are to come back, by when."""
ratings = Keys("classique:player:{<player>}:puzzles", Saved.HASH, Erased.KEY)
"""A hash of the player's packed puzzle `Rating` in each game."""
