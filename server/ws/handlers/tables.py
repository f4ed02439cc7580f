"""The requests about tables: making one, sitting down at it, and the lists of them."""

import asyncio

from msgspec.structs import replace

from classique.engine.games import rules_of
from classique.engine.referee import commands
from classique.engine.referee.match import Match
from classique.engine.refusals import BadRequest
from classique.lobby.ids import new_id
from classique.lobby.pairing import callers, seeks
from classique.lobby.pairing.feed import table_info
from classique.lobby.players import directory
from classique.lobby.players.contacts import check_unblocked
from classique.lobby.rooms import news
from classique.lobby.rooms.entries import new_match
from classique.protocol import requests
from classique.protocol.answers import Created, Ok, Own, Seated
from classique.protocol.frames import StandingSeek
from classique.protocol.levels import level_of
from classique.server.ws.handlers.wishes import table_of
from classique.server.ws.session import OkThen, Session


async def create(session: Session, request: requests.Create) -> Created:
    node, plays, rotate = session.node, request.play is not False, request.rotate is not False
    table = table_of(request.game, request, session.player, request.position)
    if not plays and (request.invite is None or request.seat is not None):
        raise BadRequest(
            "table.host_without_seat", "play: a host who does not play takes no seat, and must invite"
        )
    await session.check_open_tables()
    await session.check_new_game([table])
    host, seat = (
        await node.ratings.with_rating(session.player, table),
        (request.seat or 0) if plays else None,
    )
    if request.reuse:
        _check_plain(request)
        if found := await node.matcher.open_tables.reuse(seeks.Wish(table, host)):
            return Created(room=found[0], seat=found[1])
    seating: list[commands.Command] = [commands.Join(host, seat)] if plays else []
    if request.invite is not None:
        guests = await node.invitations.guests(host, table, request.invite, plays, bool(request.computer))
        seating.append(commands.Invite(host, guests))
    if request.computer:
        seating.append(commands.Fill(host.id, level_of(request.computer)))
    empty = new_match(table, host.id, bool(request.private))
    await node.rooms.open(
        room := new_id(),
        replace(empty, link=bool(request.link), rotate=rotate, lapse=bool(request.lapse)),
        seating,
    )
    return Created(room=room, seat=seat)


async def join(session: Session, request: requests.Join) -> Seated:
    node, me = session.node, session.player
    async with node.rooms.use(request.room) as room:
        await room.refresh()
        match = room.match
        if match.status == "waiting" and match.seat_of(me.id) is None:
            await check_unblocked(node.redis, me.id, {*match.people.values(), match.host or me.id} - {me.id})
            await session.check_new_game([match.table])
        player = await node.ratings.with_rating(me, match.table)
        await room.run(commands.Join(player, host_absent=await _is_host_absent(session, match)))
        return Seated(seat=room.match.seat_of(me.id))


async def refuse(session: Session, request: requests.Refuse) -> Ok:
    await session.node.rooms.run(request.room, commands.Refuse(session.player.id, request.why))
    return Ok()


async def fill(session: Session, request: requests.Fill) -> Ok:
    await session.node.rooms.run(request.room, commands.Fill(session.player.id, level_of(request.computer)))
    return Ok()


async def mine(session: Session, request: requests.Mine) -> Own:
    node, me, listings = session.node, session.player.id, session.node.listings
    session.wants_changes = True
    await node.online.until_reachable(me)
    # An invitation that is accepted between the two reads must be in one of them.
    invitations = await listings.invitations(me)
    rooms, last, wish = await asyncio.gather(
        listings.unfinished(me) if request.rooms is None else listings.unfinished_among(me, request.rooms),
        seeks.last_of(node.redis, me),
        callers.wish_of(node.redis, me),
    )
    standing = [
        StandingSeek(each.id, each.since, [table_info(wish.table) for wish in each.wishes])
        for each in await seeks.read_open(node.services, [last] if last else [])
    ]
    return Own(
        rooms=await listings.as_own(me, rooms),
        invitations=await listings.as_own(
            me, {room: each for room, each in invitations.items() if room not in rooms}
        ),
        seek=standing[0] if standing else None,
        tournaments=await node.tournaments.listings.own(me),
        news=await news.unseen(node.redis, me),
        wish=wish,
    )


async def lobby(session: Session, request: requests.Lobby) -> OkThen[Ok]:
    feed, game = session.node.feed, None if request.game is None else rules_of(request.game).name
    me, reading = session.player.id, await feed.read(game)
    return OkThen(Ok(), lambda: feed.add(session.receiver, me, game, reading.message_for(me)))


async def unlobby(session: Session, request: requests.Unlobby) -> Ok:
    session.node.feed.remove(session.receiver)
    return Ok()


def _check_plain(request: requests.Create) -> None:
    special = (request.private, request.link, request.invite, request.computer, request.position)
    if any(special) or (request.clock and request.clock.bases):
        raise BadRequest("table.reuse_special", "reuse: only for an open table, with no position or odds")


async def _is_host_absent(session: Session, match: Match) -> bool:
    """Only a plain private table needs to know. An open one is freed, and the other kinds always wait."""
    if not (match.private and match.table.is_real_time and match.host and match.status == "waiting"):
        return False
    known = await directory.look_up(session.node.redis, match.host)
    return not (known and known.online)
