"""The requests that place, take and end a seek, and the wish to be told of those of others."""

import asyncio
from collections.abc import Sequence

from classique.engine.games import GAMES, rules_of
from classique.engine.refusals import BadRequest, Conflict
from classique.engine.table import Table
from classique.lobby.ids import is_id
from classique.lobby.pairing import callers, seeks
from classique.lobby.pairing.feed import split_row_id
from classique.lobby.players.contacts import check_unblocked
from classique.protocol import encode, requests
from classique.protocol.answers import Ok, Sought, Unsought
from classique.protocol.frames import Matched
from classique.server.ws.handlers.wishes import check_may_play, table_of
from classique.server.ws.session import OkThen, Session


async def seek(session: Session, request: requests.Seek) -> Sought:
    tables = _tables(session, request)
    if any(table.clock and table.clock.bases for table in tables):
        raise BadRequest("seek.odds", "clock.bases: a seek cannot choose its seat, so make a table for odds")
    await session.check_new_game(tables)
    return await _seek(session, tables, request.replaces)


async def unseek(session: Session, request: requests.Unseek) -> Unsought:
    return Unsought(room=await session.node.matcher.unseek(session, session.player.id))


async def take(session: Session, request: requests.Take) -> Ok | OkThen[Ok]:
    node, me, (seek_id, index) = session.node, session.player, split_row_id(request.seek)
    found = await seeks.read_open(node.services, [seek_id] if is_id(seek_id) else [])
    tables = {str(number): wish.table for each in found for number, wish in enumerate(each.wishes)}
    if (table := tables.get(index)) is None:
        raise seeks.seek_gone()
    if found[0].player.id == me.id:
        raise Conflict("seek.own", "you cannot take your own seek")
    check_may_play(me, table.rated)
    await session.check_new_game([table])
    await check_unblocked(node.redis, me.id, [found[0].player.id])
    if GAMES[table.game].seats(table) > 2:
        return await _seek(session, [table], None)
    pairing = await node.matcher.pairer.take(found[0], table, await node.ratings.with_rating(me, table))
    seat = (await node.matcher.open_and_announce(pairing)).seat_of(me.id)
    assert seat is not None
    return OkThen(Ok(), lambda: session.receiver.send(encode(Matched(pairing.room, seat))))


async def set_wish(session: Session, request: requests.Wish) -> Ok:
    games = {rules_of(game).name for game in request.games}
    await callers.set_wish(session.node.redis, session.player.id, games)
    return Ok()


async def _seek(session: Session, tables: Sequence[Table], replaces: str | None) -> Sought:
    ratings = session.node.ratings
    players = await asyncio.gather(*(ratings.with_rating(session.player, table) for table in tables))
    placed = await session.node.matcher.seek(session, list(map(seeks.Wish, tables, players)), replaces)
    session.node.callers.note_seek(placed)
    return Sought(seek=placed)


def _tables(session: Session, request: requests.Seek) -> list[Table]:
    if request.tables is None:
        if request.game is None:
            raise BadRequest("frame.missing_field", "{field} is missing", field="game")
        return [table_of(request.game, request, session.player)]
    if any((request.game, request.variant, request.options, request.clock, request.rated)):
        raise BadRequest("seek.both_forms", "tables: give either these or the fields of one table, not both")
    if not 1 <= len(request.tables) <= seeks.MOST_TABLES:
        raise BadRequest("seek.table_count", "tables: a seek has 1 to {most} of them", most=seeks.MOST_TABLES)
    return [table_of(wish.game, wish, session.player) for wish in request.tables]
