"""The Redis keys of rooms, of the lists of them, and of the ratings that they give."""

from typing import get_args

from classique.engine.games import GAMES, RATINGS
from classique.lobby.archive.played import ROOM_KIND
from classique.lobby.redis.keys import DigestKeys, Erased, Key, Keys, Saved
from classique.lobby.streams.keys import StreamKeys
from classique.protocol.values import Status

ROOMS = StreamKeys(ROOM_KIND, "", ":chat", ":aside")
"""The two sets have the latest lines of chat, by time. What spectators say during the game is kept aside."""
presence = ROOMS.beside(":presence", Saved.NO, Erased.NO)
"""A hash of who is watching by node, of when each seat was last seen, and of the spectators' number."""

EVERY_GAME = "*"
listing = Keys(
    "classique:{lobby}:<status>:<game>",
    Saved.REBUILT,
    Erased.NO,
    status=get_args(Status),
    game=[*GAMES, EVERY_GAME],
)
"""The public rooms of one status, as `RANK:ROOM` in a sorted set of equal scores."""
open_tables = DigestKeys("classique:{lobby}:tables:<digest>", Saved.REBUILT, Erased.NO)
"""By a packed table, a sorted set of the waiting rooms that a seek may take a seat in, by time."""
WAITING_PLAYERS = Key("classique:{lobby}:sitters", Saved.REBUILT, Erased.BY_CODE)
"""A sorted set of `ROOM:PLAYER` at public waiting tables, by when the player last had a connection."""
REMINDERS = Key("classique:{lobby}:reminders", Saved.REBUILT, Erased.NO)
"""A sorted set of per-move games, by when the player on turn is to be told that time is running low."""
NEW_HOLIDAYS = Key("classique:{lobby}:holidays", Saved.REBUILT, Erased.NO)
"""A sorted set, by time, of those whose games may not know yet that their holiday has begun or ended."""
booking = Keys("classique:{lobby}:booking:<player>", Saved.NO, Erased.NO)
"""A hash of the `room` of the player's last timed game, and the time `at` which it started.

`unasked` is the last such time of a game that came by something the player had left standing. `claim` and
`standing` are there while a game is about to start."""

unfinished = Keys("classique:player:{<player>}:unfinished", Saved.REBUILT, Erased.KEY)
"""A sorted set of the player's rooms, by time."""
alone = Keys("classique:player:{<player>}:alone", Saved.REBUILT, Erased.KEY)
"""As `unfinished`, but only the tables that wait or face the computer."""
invitations = Keys("classique:player:{<player>}:invitations", Saved.REBUILT, Erased.KEY)
"""A sorted set of the rooms in which a seat is kept for the player, by time."""
discarded = Keys("classique:player:{<player>}:discarded", Saved.NO, Erased.KEY)
"""A sorted set of the rooms that the player has made and that have ended unplayed of late, by time."""
lapsing = Keys("classique:player:{<player>}:lapsing", Saved.REBUILT, Erased.KEY)
"""A sorted set of the rooms where something of the player's may have to lapse, by when it was offered."""
news = Keys("classique:player:{<player>}:news", Saved.SORTED_SET, Erased.KEY)
"""A sorted set of the packed `News` that the player has yet to see, by time."""
played = Keys("classique:player:{<player>}:played", Saved.REBUILT, Erased.KEY)
"""The player's finished games in Redis, as `TIME:ROOM PLAYED` in a sorted set of equal scores."""

ratings = Keys("classique:{ratings}:<game>", Saved.REBUILT, Erased.FIELD, game=RATINGS)
"""A hash of each player's packed `Rating`."""
leaderboard = Keys("classique:{ratings}:<game>:leaders", Saved.REBUILT, Erased.MEMBER, game=RATINGS)
"""A sorted set of players, by rank."""
history = Keys("classique:{ratings}:<game>:history:<player>", Saved.REBUILT, Erased.KEY, game=RATINGS)
"""A list of the time and the rating after each game."""
RATED = Key("classique:{ratings}:rated", Saved.REBUILT, Erased.NO)
"""A hash of each rated room's changes. A room that is in it, or has been archived, has been counted."""
LEDGER = Key("classique:{ratings}:ledger", Saved.BY_CODE, Erased.NO)
"""A list of every `Counted` game in order. Cut off anywhere it is still consistent, so a backup reads it.

It keeps the id of an erased player, as their opponents' ratings are restored from it."""
LEDGER_MOVED = Key("classique:{ratings}:ledger:moved", Saved.BY_CODE, Erased.NO)
"""How many lines have gone from the front of LEDGER to the archive."""
