"""The players' lists of the finished games that Redis still has. The archive has the same rows in SQL."""

import asyncio
from collections.abc import Iterable, Iterator

import msgspec

from classique.engine.match import Match
from classique.lobby.archive.played import Place, Played
from classique.lobby.rooms.entries import Entry
from classique.lobby.store import keys
from classique.lobby.store.link import Argument, Link
from classique.protocol import encode
from classique.protocol.history import Outcome

_PLAYED = msgspec.msgpack.Decoder(Played)


def played_in(room: str, match: Match, entries: Iterable[Entry]) -> list[Played]:
    """One for each person, if the end of a game that counts is among the entries."""
    ended = next((entry.at for entry in entries if entry.kind == "end"), None)
    return played_at(room, match, ended) if ended else []


def played_at(room: str, match: Match, ended: int) -> list[Played]:
    if not (match.started and match.was_played) or match.is_unplayed:
        return []
    return [_as_played(room, match, ended, seat) for seat in match.people]


def listing(games: Iterable[Played]) -> Iterator[tuple[Argument, ...]]:
    """The calls that put them in their lists."""
    return (("ZADD", key, 0, member) for each in games for key, member in _members(each))


async def unlist(link: Link, games: Iterable[Played]) -> None:
    await asyncio.gather(*(link.call("ZREM", *pair) for each in games for pair in _members(each)))


def spelled(place: Place) -> str:
    """It sorts as the place does, and is a list's cursor."""
    return f"{place[0]:015}:{place[1]}"


def unpacked(member: bytes) -> Played:
    return _PLAYED.decode(member.partition(b" ")[2])


def _members(game: Played) -> Iterator[tuple[str, Argument]]:
    yield keys.played(game.player), f"{spelled(game.place)} ".encode() + encode(game)
    for name in () if game.private else (None, game.game):
        yield keys.finished(game.player, name), spelled(game.place)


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
