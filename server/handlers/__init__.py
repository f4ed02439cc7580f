"""What each request does, and the one answer that it gets."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from classique.engine import commands
from classique.engine.refusals import BadRequest, RateLimited, Refusal, Unauthorized, Unavailable
from classique.lobby.rooms.entries import encode
from classique.server import requests
from classique.server.session import Session

PROTOCOL = 1

log = logging.getLogger(__name__)


class Ok(NamedTuple):
    fields: dict[str, Any] | None = None
    then: Callable[[], None] | None = None
    """Sends what must come straight after the `ok`, with nothing in between."""


async def answer(session: Session, message: bytes | None) -> None:
    request = None
    try:
        session.allowance.spend()
        request = requests.read(message)
        if not session.greeted and not isinstance(request, requests.Hello | requests.Ping):
            raise Unauthorized("say hello first")
        ok = await _HANDLERS[type(request)](session, request)
    except Exception as error:
        session.receiver.send(encode(_error(error, request.id if request else requests.id_of(message))))
        return
    if request.id is not None:
        session.receiver.send(encode({"t": "ok", "id": request.id, **(ok.fields or {})}))
    if ok.then:
        ok.then()


def _error(error: Exception, request_id: int | None) -> dict[str, Any]:
    if not isinstance(error, Refusal):
        log.error("a request failed", exc_info=error)
        error = Unavailable("the server failed to carry out the request")
    frame: dict[str, Any] = {"t": "error", "id": request_id, "code": error.code, "message": str(error)}
    if isinstance(error, RateLimited):
        frame["retry_after"] = error.retry_after
    return frame


async def _hello(session: Session, request: requests.Hello) -> Ok:
    lobby, token = session.lobby, request.token
    if token is None:
        (player, token), rooms = await lobby.players.new_guest(request.name), []
    else:
        player = await lobby.players.greet(token, request.name)
        rooms = await lobby.listings.unfinished(player.id)
    session.become(player)
    return Ok(
        {
            "player": player,
            "token": token,
            "rooms": rooms,
            "time": lobby.heartbeat.now(),
            "protocol": PROTOCOL,
        }
    )


async def _ping(session: Session, request: requests.Ping) -> Ok:
    return Ok({"time": session.lobby.heartbeat.now()})


async def _seek(session: Session, request: requests.Seek) -> Ok:
    await session.lobby.pairing.seek(session.receiver, session.player, request.table())
    return Ok()


async def _unseek(session: Session, request: requests.Unseek) -> Ok:
    return Ok({"room": await session.lobby.pairing.unseek(session.player)})


async def _create(session: Session, request: requests.Create) -> Ok:
    if request.computer is not None:
        raise BadRequest("computer: this server has no computer opponent")
    seat, table = request.seat or 0, request.table(request.position)
    return Ok(
        {"room": await session.lobby.create(table, session.player, seat, bool(request.private)), "seat": seat}
    )


async def _lobby(session: Session, request: requests.Lobby) -> Ok:
    bulletin = session.lobby.bulletin
    message = await bulletin.read()
    return Ok(then=lambda: bulletin.admit(session.receiver, message))


async def _unlobby(session: Session, request: requests.Unlobby) -> Ok:
    session.lobby.bulletin.dismiss(session.receiver)
    return Ok()


async def _join(session: Session, request: requests.Join) -> Ok:
    async with session.lobby.rooms.use(request.room) as room:
        await room.run(commands.Join(session.player))
        return Ok({"seat": room.match.seat_of(session.player.id)})


async def _watch(session: Session, request: requests.Watch) -> Ok:
    async with session.lobby.rooms.use(request.room) as room:
        await room.follow()
    session.make_room_for(room.id)
    seat = room.match.seat_of(session.player.id)
    return Ok({"seat": seat}, lambda: session.watch(room, request.after, request.at, bool(request.legal)))


async def _unwatch(session: Session, request: requests.Unwatch) -> Ok:
    session.unwatch(request.room)
    return Ok()


async def _legal(session: Session, request: requests.Legal) -> Ok:
    async with session.lobby.rooms.use(request.room) as room:
        await room.refresh()
        match = room.match
    return Ok({"step": match.step, "actions": match.legal(match.seat_of(session.player.id))})


async def _act(session: Session, request: requests.Act) -> Ok:
    return await _run(session, request, commands.Act(session.player.id, request.step, request.action))


async def _resign(session: Session, request: requests.Resign) -> Ok:
    return await _run(session, request, commands.Resign(session.player.id))


async def _abort(session: Session, request: requests.Abort) -> Ok:
    return await _run(session, request, commands.Abort(session.player.id))


async def _run(session: Session, request: requests.ForRoom, command: commands.Command) -> Ok:
    async with session.lobby.rooms.use(request.room) as room:
        await room.run(command)
    return Ok()


_HANDLERS: dict[type[requests.Request], Callable[[Session, Any], Awaitable[Ok]]] = {
    requests.Hello: _hello,
    requests.Ping: _ping,
    requests.Seek: _seek,
    requests.Unseek: _unseek,
    requests.Create: _create,
    requests.Lobby: _lobby,
    requests.Unlobby: _unlobby,
    requests.Join: _join,
    requests.Watch: _watch,
    requests.Unwatch: _unwatch,
    requests.Legal: _legal,
    requests.Act: _act,
    requests.Resign: _resign,
    requests.Abort: _abort,
}
