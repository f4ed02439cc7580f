"""The requests about one room."""

from classique.engine import commands
from classique.engine.refusals import Forbidden
from classique.lobby.rooms.rematch import neighbour
from classique.server import requests
from classique.server.handlers.answers import Ok
from classique.server.session import Session


async def watch(session: Session, request: requests.Watch) -> Ok:
    async with session.lobby.rooms.use(request.room) as room:
        await room.follow()
    session.make_room_for(room.id)
    if (seat := room.match.seat_of(session.player.id)) is not None and room.match.table.clock:
        session.peer.measure_lag()
    return Ok({"seat": seat}, lambda: session.watch(room, request.after, request.at, bool(request.legal)))


async def unwatch(session: Session, request: requests.Unwatch) -> Ok:
    session.unwatch(request.room)
    return Ok()


async def legal(session: Session, request: requests.Legal) -> Ok:
    async with session.lobby.rooms.use(request.room) as room:
        await room.refresh()
        match = room.match
    return Ok({"step": match.step, "actions": match.legal(match.seat_of(session.player.id))})


async def act(session: Session, request: requests.Act) -> Ok:
    command = commands.Act(session.player.id, request.step, request.action, session.peer.measure_lag())
    await session.lobby.rooms.run(request.room, command)
    return Ok()


async def resign(session: Session, request: requests.Resign) -> Ok:
    return await _run(session, request, commands.Resign(session.player.id))


async def abort(session: Session, request: requests.Abort) -> Ok:
    return await _run(session, request, commands.Abort(session.player.id))


async def offer(session: Session, request: requests.Offer) -> Ok:
    paced = session.lobby.policy.paced
    return await _run(
        session,
        request,
        commands.Offer(session.player.id, request.what, await _next(session, request), paced),
    )


async def accept(session: Session, request: requests.Accept) -> Ok:
    return await _run(
        session, request, commands.Accept(session.player.id, request.what, await _next(session, request))
    )


async def decline(session: Session, request: requests.Decline) -> Ok:
    return await _run(session, request, commands.Decline(session.player.id, request.what))


async def claim(session: Session, request: requests.Claim) -> Ok:
    async with session.lobby.rooms.use(request.room) as room:
        await room.claim(session.player.id)
    return Ok()


async def chat(session: Session, request: requests.Chat) -> Ok:
    session.pace_chat()
    if await session.lobby.players.is_muted(session.player.id):
        raise Forbidden("chat.muted", "you have been muted on this server")
    async with session.lobby.rooms.use(request.room) as room:
        await room.say(session.player, request.text)
    return Ok()


async def _next(session: Session, request: requests.ForOffer) -> str:
    if request.what != "rematch":
        return ""
    await session.check_open_tables()
    return neighbour(request.room)


async def _run(session: Session, request: requests.ForRoom, command: commands.Command) -> Ok:
    await session.lobby.rooms.run(request.room, command)
    return Ok()
