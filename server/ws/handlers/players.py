"""The requests by which a connection says who it is."""

from classique.protocol import requests
from classique.protocol.answers import Ok, Pong, Welcome
from classique.protocol.values import Player
from classique.server.ws.session import Session


async def hello(session: Session, request: requests.Hello) -> Welcome:
    tokens, token, changes = session.node.tokens, request.token, session.node.online.changes
    if token is None:
        session.source.spend("guests")
        return _welcome(session, *await tokens.new_guest(request.name), rooms=[])
    return await _welcome_back(session, changes, await tokens.owner(token, request.name), token)


async def register(session: Session, request: requests.Register) -> Welcome:
    session.source.spend("logins")
    token, changes = session.token, session.node.online.changes
    player = await session.node.accounts.register(session.player, token, request.name, request.password)
    return await _welcome_back(session, changes, player, token)


async def login(session: Session, request: requests.Login) -> Welcome:
    session.source.spend("logins")
    accounts, changes = session.node.accounts, session.node.online.changes
    return await _welcome_back(session, changes, *await accounts.login(request.name, request.password))


async def logout(session: Session, request: requests.Logout) -> Ok:
    player, token = session.player, session.token
    session.end()
    session.peer.expect_hello(True)
    await session.node.tokens.revoke(player.id, token)
    return Ok()


async def ping(session: Session, request: requests.Ping) -> Pong:
    return Pong(time=session.node.heartbeat.now())


async def _welcome_back(session: Session, changes: int, player: Player, token: str) -> Welcome:
    """`changes` is `Online.changes` from before the player was looked up."""
    welcome = _welcome(session, player, token, list(await session.node.listings.unfinished(player.id)))
    if session.node.online.changes != changes:
        # A ban or a logout that was announced meanwhile did not find this connection.
        session.node.tasks.retry(session.recheck)
    return welcome


def _welcome(session: Session, player: Player, token: str, rooms: list[str]) -> Welcome:
    session.become(player, token)
    return Welcome(player=player, token=token, rooms=rooms, time=session.node.heartbeat.now())
