"""The players' lists of the finished games that Redis still has. The archive has the same rows in SQL."""

import asyncio
from collections.abc import Iterable, Iterator

import msgspec

from classique.engine.referee.match import Match
from classique.lobby.archive.played import Place, Played
from classique.lobby.redis.client import Argument, RedisClient
from classique.lobby.rooms import keys
from classique.lobby.rooms.entries import Entry
from classique.protocol import encode
from classique.protocol.history import Outcome

_PLAYED = msgspec.msgpack.Decoder(Played)


def played_in(room: str, match: Match, entries: Iterable[Entry]) -> list[Played]:
    """One for each person, if the end of a game that counts is among the entries."""
    ended = next((entry.at for entry in entries if entry.kind == "end"), None)
    if not (ended and match.started and match.was_played) or match.is_unplayed:
        return []
    return [_as_played(room, match, ended, seat) for seat in match.people]


def listing(games: Iterable[Played]) -> Iterator[tuple[Argument, ...]]:
    """The calls that put them in their lists."""
    return (("ZADD", keys.played(each.player), 0, _member(each)) for each in games)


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
    outcome: Outcome = "won" if seat in winners else "lost" if winners else "drawn"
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
        outcome,
        table.rated,
        match.private,
        " ".join(opponents.values()),
        " ".join(rivals),
    )
