"""The requests that lead to a seat."""

from classique.engine import commands
from classique.engine.games import rules_of, set_table
from classique.engine.refusals import Forbidden
from classique.engine.table import Table
from classique.lobby.ids import new_id
from classique.protocol import requests
from classique.protocol.answers import Created, Ok, Seated, Unsought
from classique.protocol.values import Player, TimeControl
from classique.server.ws.session import OkThen, Session


async def seek(session: Session, request: requests.Seek) -> Ok:
    node, table = session.node, table_of(request, session.player)
    await node.matcher.seek(
        session.receiver, await node.ratings.with_rating(session.player, table.game), table
    )
    return Ok()


async def unseek(session: Session, request: requests.Unseek) -> Unsought:
    return Unsought(room=await session.node.matcher.unseek(session.receiver, session.player))


async def create(session: Session, request: requests.Create) -> Created:
    node, host = session.node, session.player
    seat, table = request.seat or 0, table_of(request, host, request.position)
    await session.check_open_tables()
    seating: list[commands.Command] = [commands.Join(await node.ratings.with_rating(host, table.game), seat)]
    if request.computer:
        seating.append(commands.Fill(host.id, request.computer))
    await node.rooms.open(room := new_id(), table, seating, host.id, bool(request.private))
    return Created(room=room, seat=seat)


async def join(session: Session, request: requests.Join) -> Seated:
    async with session.node.rooms.use(request.room) as room:
        if room.state is None:
            await room.refresh()
        player = await session.node.ratings.with_rating(session.player, room.match.table.game)
        await room.run(commands.Join(player))
        return Seated(seat=room.match.seat_of(player.id))


async def fill(session: Session, request: requests.Fill) -> Ok:
    await session.node.rooms.run(request.room, commands.Fill(session.player.id, request.computer))
    return Ok()


async def lobby(session: Session, request: requests.Lobby) -> OkThen:
    feed, game = session.node.feed, None if request.game is None else rules_of(request.game).name
    message = await feed.read(game)
    return OkThen(Ok(), lambda: feed.add(session.receiver, game, message))


async def unlobby(session: Session, request: requests.Unlobby) -> Ok:
    session.node.feed.remove(session.receiver)
    return Ok()


def table_of(wish: requests.ForTable, asker: Player, position: str | None = None) -> Table:
    if wish.rated and not asker.account:
        raise Forbidden("table.guest_rated", "a guest cannot play a rated game; register first")
    clock = _time_control(wish.clock) if wish.clock else None
    return set_table(wish.game, wish.variant, wish.options, clock, position, bool(wish.rated))


def _time_control(clock: requests.Clock) -> TimeControl:
    # 180 and 180.0 must make the same table, and come back as they were most likely sent.
    seconds = (round(value or 0.0, 3) for value in (clock.base, clock.increment, clock.delay))
    return TimeControl(*(int(value) if value.is_integer() else value for value in seconds))
