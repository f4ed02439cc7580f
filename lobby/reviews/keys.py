"""The Redis keys of reviews. One that is done is the field `review` of the room's own hash."""

from classique.lobby.redis.keys import Erased, Key, Keys, Saved

REVIEW_QUEUE = Key("classique:{reviews}:queue", Saved.NO, Erased.NO)
"""A sorted set of the rooms whose review is waiting or being made, by when it was asked for."""
REVIEW_JOBS = Key("classique:{reviews}:jobs", Saved.NO, Erased.NO)
"""A hash of those rooms, each with a packed map of `player`, `holder`, `lapses`, `leases` and `progress`."""
review_failure = Keys("classique:{reviews}:failure:<stream>", Saved.NO, Erased.NO)
"""A packed `FailedReview`."""
review_marks = Keys("classique:{reviews}:marks:<stream>", Saved.NO, Erased.NO)
"""The marked moves that a review has found so far, packed. It lapses with the lease."""
