"""Keeps the endings and the offers of a rematch that a player may have missed, until they are seen.

An item stands alone, since its room may be archived or deleted first. It has no names, which are looked up as
it is read, so an erasure need not find it.
"""

import asyncio
from collections.abc import Callable, Iterator

import msgspec
from msgspec.structs import replace

from classique.engine.anonymous import anonymous
from classique.engine.referee.match import Match
from classique.lobby.players import directory
from classique.lobby.redis.client import Argument, RedisClient
from classique.lobby.rooms import keys
from classique.lobby.rooms.entries import RoomDelivery
from classique.lobby.services import Services
from classique.protocol import encode
from classique.protocol.news import News
from classique.protocol.values import Player

MOST_KEPT = 30
_KEPT_MS = 30 * 24 * 3600 * 1000
_NEWS = msgspec.msgpack.Decoder(News)


async def keep(services: Services, delivery: RoomDelivery) -> None:
    """A step of the outbox."""
    if delivery.state.result:
        await asyncio.gather(*(delivery.redis.call(*call) for call in _calls(services, delivery)))


async def unseen(redis: RedisClient, player: str) -> list[News]:
    """Newest first."""
    stored = await redis.call("ZRANGE", keys.news(player), 0, -1, "REV", "WITHSCORES")
    items = [
        replace(_NEWS.decode(item), at=int(float(at)))
        for item, at in zip(stored[::2], stored[1::2], strict=True)
    ]
    ids = list({each.id for item in items for each in _players(item) if each and not each.computer})
    known = dict(
        zip(ids, await asyncio.gather(*(directory.look_up(redis, each) for each in ids)), strict=True)
    )

    def named(nameless: Player) -> Player:
        return found.player if (found := known[nameless.id]) else anonymous(nameless)

    return [_with_people(item, named) for item in items]


async def mark_seen(redis: RedisClient, player: str, room: str) -> bool:
    """Whether the room had any."""
    stored = await redis.call("ZRANGE", key := keys.news(player), 0, -1)
    seen = [item for item in stored if _NEWS.decode(item).room == room]
    return bool(seen and await redis.call("ZREM", key, *seen))


async def hand_over(redis: RedisClient, guest: str, account: str) -> None:
    """Only endings, as the account has no seat from which to accept a rematch."""
    stored = await redis.call("ZRANGE", keys.news(guest), 0, -1, "WITHSCORES")
    for item, at in zip(stored[::2], stored[1::2], strict=True):
        if _NEWS.decode(item).kind == "ended":
            await asyncio.gather(*(redis.call(*call) for call in _adding(account, at, item)))


def _adding(player: str, *times_and_items: Argument) -> Iterator[tuple[Argument, ...]]:
    yield "ZADD", (key := keys.news(player)), *times_and_items
    yield "ZREMRANGEBYRANK", key, 0, -MOST_KEPT - 1
    yield "PEXPIRE", key, _KEPT_MS


def _calls(services: Services, delivery: RoomDelivery) -> Iterator[tuple[Argument, ...]]:
    room, match = delivery.stream, delivery.state
    ended = next((entry.at for entry in delivery.news if entry.kind == "end"), None)
    offered = next((entry.at for entry in reversed(delivery.news) if entry.kind == "offer"), None)
    answered = any(entry.kind in ("decline", "rematch") for entry in delivery.recent)
    offering = [offer.seat for offer in match.offers]
    for player in _told(match):
        key, seat, fresh = keys.news(player), match.seat_of(player), list[Argument]()
        for other in match.people if answered or seat in offering else ():
            if seat in offering or other not in offering:
                yield "ZREM", key, _packed(room, match, player, other)
        if ended:
            fresh += ended, _packed(room, match, player)
        if offered and offering and seat not in offering:
            fresh += offered, _packed(room, match, player, offering[0])
        # Most games in real time end with everybody at the board.
        if fresh and not (match.table.is_real_time and match.started and services.watches(player, room)):
            yield from _adding(player, *fresh)


def _told(match: Match) -> set[str]:
    """Not whoever has closed a table, and no bot."""
    places = match.players if match.started else (*match.players, *match.invited, match.inviter)
    people = {each.id for each in places if each and not (each.computer or each.bot or each.erased)}
    if closed := match.closed:
        return people if closed.cause == "expired" else people - {closed.by.id}
    return people if match.started else people - {match.host}


def _packed(room: str, match: Match, player: str, offering: int | None = None) -> bytes:
    """The same bytes each time, so that the item can be found again. Its time is its score."""
    assert match.result
    item = News(
        kind="ended" if offering is None else "rematch",
        room=room,
        at=0,
        game=match.table.game,
        rated=match.table.rated,
        started=match.started is not None,
        seat=match.seat_of(player),
        players=match.players,
        result=match.result,
        closed=match.closed,
        by=match.inviter if offering is None else match.players[offering],
    )
    return encode(_with_people(item, lambda each: Player(each.id, "")))


def _players(item: News) -> tuple[Player | None, ...]:
    return *item.players, item.by, item.closed.by if item.closed else None


def _with_people(item: News, change: Callable[[Player], Player]) -> News:
    *players, by, closer = (change(each) if each and not each.computer else each for each in _players(item))
    closed = replace(item.closed, by=closer) if item.closed else None
    return replace(item, players=tuple(players), by=by, closed=closed)
