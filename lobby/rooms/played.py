"""The players' lists of the finished games that Redis still has. The archive has the same rows in SQL."""

import asyncio
from collections.abc import Awaitable, Iterable, Iterator, Sequence

import msgspec

from classique.engine.referee.match import Match
from classique.lobby.archive.played import Place, Played, Sealed, shelf_of
from classique.lobby.redis.client import Argument, RedisClient
from classique.lobby.redis.copies import Copy
from classique.lobby.redis.keys import shard_of
from classique.lobby.redis.scripts import Script
from classique.lobby.rooms import keys
from classique.lobby.rooms.entries import Entry
from classique.lobby.slices import few_at_a_time
from classique.protocol import encode
from classique.protocol.history import Outcome

STORE_FINISHED = Script("rooms/store_finished")
_PLAYED = msgspec.msgpack.Decoder(Played)


def played_in(room: str, match: Match, entries: Iterable[Entry]) -> list[Played]:
    """One for each person, if the end of a game that counts is among the entries."""
    ended = next((entry.at for entry in entries if entry.kind == "end"), None)
    if ended and match.imported:
        return [imported(room, match)]
    if not (ended and match.started and match.was_played) or match.is_unplayed:
        return []
    return [_as_played(room, match, ended, seat) for seat in match.people]


def imported(room: str, match: Match) -> Played:
    """From the first seat, and as of when it was imported."""
    assert match.imported and match.started
    shelf, outcome = shelf_of(match.imported.owner), _outcome(match, 0)
    return Played(shelf, match.started, room, match.table.game, 0, outcome, False, True, "", "")


def listing(games: Iterable[Played]) -> Iterator[tuple[Argument, ...]]:
    """The calls that put them in their lists."""
    return (("ZADD", keys.played(each.player), 0, _member(each)) for each in games)


async def put_in_redis(redis: RedisClient, games: Sequence[Sealed]) -> None:
    """Rooms that leave their outbox nothing to do, without their chats."""
    for some in few_at_a_time(games):
        # A list passes over a room that is missing, whereas a room in no list could not be erased.
        await asyncio.gather(*(redis.call(*call) for each in some for call in listing(each.played)))
        await asyncio.gather(*(_store(redis, each.copy) for each in some))


def _store(redis: RedisClient, copy: Copy) -> Awaitable[object]:
    used = keys.ROOMS.state(copy.id), keys.ROOMS.finished(shard_of(copy.id))
    fields = (part for pair in copy.fields.items() for part in pair)
    return redis.script(STORE_FINISHED, used, copy.id, copy.fields["at"], *fields)


async def unlist(redis: RedisClient, games: Iterable[Played]) -> None:
    await asyncio.gather(*(redis.call("ZREM", keys.played(each.player), _member(each)) for each in games))


def spelled(place: Place) -> str:
    """It sorts as the place does, and is a list's cursor."""
    return f"{place[0]:015}:{place[1]}"


def unpacked(member: bytes) -> Played:
    return _PLAYED.decode(member.partition(b" ")[2])


def _member(game: Played) -> bytes:
    return f"{spelled(game.place)} ".encode() + encode(game)


def _as_played(room: str, match: Match, ended: int, seat: int) -> Played:
    assert match.result
    winners, side, table = match.result.winners, match.rules.side(match.state, seat), match.table
    opponents = {other: player for other, player in match.people.items() if other not in side}
    rivals = (
        each for other, each in opponents.items() if not winners or (other in winners) != (seat in winners)
    )
    return Played(
        match.people[seat],
        ended,
        room,
        table.game,
        seat,
        _outcome(match, seat),
        table.rated,
        match.private,
        " ".join(opponents.values()),
        " ".join(rivals),
    )


def _outcome(match: Match, seat: int) -> Outcome:
    assert match.result
    return "won" if seat in match.result.winners else "lost" if match.result.winners else "drawn"
