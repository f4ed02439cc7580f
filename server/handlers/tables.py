"""The requests that lead to a seat."""

from classique.engine import commands
from classique.engine.games import rules_of
from classique.server import requests
from classique.server.handlers.answers import Ok
from classique.server.session import Session


async def seek(session: Session, request: requests.Seek) -> Ok:
    lobby, table = session.lobby, request.table(session.player)
    await lobby.pairing.seek(session.receiver, await lobby.ratings.sitter(session.player, table.game), table)
    return Ok()


async def unseek(session: Session, request: requests.Unseek) -> Ok:
    return Ok({"room": await session.lobby.pairing.unseek(session.receiver, session.player)})


async def create(session: Session, request: requests.Create) -> Ok:
    seat, table = request.seat or 0, request.table(session.player, request.position)
    await session.check_open_tables()
    room = await session.lobby.create(table, session.player, seat, bool(request.private), request.computer)
    return Ok({"room": room, "seat": seat})


async def join(session: Session, request: requests.Join) -> Ok:
    async with session.lobby.rooms.use(request.room) as room:
        if room.replica.match is None:
            await room.refresh()
        await room.run(
            commands.Join(await session.lobby.ratings.sitter(session.player, room.match.table.game))
        )
        return Ok({"seat": room.match.seat_of(session.player.id)})


async def fill(session: Session, request: requests.Fill) -> Ok:
    await session.lobby.rooms.run(request.room, commands.Fill(session.player.id, request.computer))
    return Ok()


async def lobby(session: Session, request: requests.Lobby) -> Ok:
    bulletin, game = session.lobby.bulletin, None if request.game is None else rules_of(request.game).name
    message = await bulletin.read(game)
    return Ok(then=lambda: bulletin.admit(session.receiver, game, message))


async def unlobby(session: Session, request: requests.Unlobby) -> Ok:
    session.lobby.bulletin.dismiss(session.receiver)
    return Ok()
