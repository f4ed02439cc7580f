"""The requests by which a connection says who it is."""

from classique.engine.facts import Player
from classique.server import requests
from classique.server.handlers.answers import Ok
from classique.server.session import Session

PROTOCOL = 1


async def hello(session: Session, request: requests.Hello) -> Ok:
    players, token, heard = session.lobby.players, request.token, session.lobby.roster.heard
    if token is None:
        session.source.spend("guests")
        return _welcome(session, *await players.new_guest(request.name), rooms=[])
    return await _welcome_back(session, heard, await players.greet(token, request.name), token)


async def register(session: Session, request: requests.Register) -> Ok:
    session.source.spend("logins")
    token, heard = session.token, session.lobby.roster.heard
    player = await session.lobby.accounts.register(session.player, token, request.name, request.password)
    return await _welcome_back(session, heard, player, token)


async def login(session: Session, request: requests.Login) -> Ok:
    session.source.spend("logins")
    accounts, heard = session.lobby.accounts, session.lobby.roster.heard
    return await _welcome_back(session, heard, *await accounts.login(request.name, request.password))


async def logout(session: Session, request: requests.Logout) -> Ok:
    player, token = session.player, session.token
    session.end()
    session.peer.expect_hello(True)
    await session.lobby.players.forget(player.id, token)
    return Ok()


async def ping(session: Session, request: requests.Ping) -> Ok:
    return Ok({"time": session.lobby.heartbeat.now()})


async def _welcome_back(session: Session, heard: int, player: Player, token: str) -> Ok:
    """`heard` is the roster's count from before the player was looked up."""
    welcome = _welcome(session, player, token, await session.lobby.listings.unfinished(player.id))
    if session.lobby.roster.heard != heard:
        # A ban or a logout that was announced meanwhile did not find this connection.
        session.lobby.background.spawn(session.recheck())
    return welcome


def _welcome(session: Session, player: Player, token: str, rooms: list[str]) -> Ok:
    session.become(player, token)
    now = session.lobby.heartbeat.now()
    return Ok({"player": player, "token": token, "rooms": rooms, "time": now, "protocol": PROTOCOL})
