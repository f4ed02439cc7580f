"""The requests by which a connection says who it is."""

import asyncio

from classique.engine.refusals import Refusal
from classique.lobby.players import contacts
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
    player = await session.node.accounts.register(
        session.player, token, request.name, request.password, bool(request.bot)
    )
    return await _welcome_back(session, changes, player, token)


async def login(session: Session, request: requests.Login) -> Welcome:
    session.source.spend("logins")
    node, changes, before = session.node, session.node.online.changes, session.player
    player, token = await node.accounts.login(request.name, request.password)
    try:
        if not before.account and before.id != player.id:
            await node.handover.run(before.id, player, bool(request.warn), list(session.watched))
            await node.tournaments.entrants.transfer(before.id, player)
        await node.pusher.subscriptions.hand_over(before.id, session.token, player.id, token)
    except Refusal:
        await node.tokens.revoke(player.id, token)
        raise
    return await _welcome_back(session, changes, player, token)


async def logout(session: Session, request: requests.Logout) -> Ok:
    player, token = session.player, session.token
    session.end()
    session.peer.expect_hello(True)
    await session.node.tokens.revoke(player.id, token)
    return Ok()


async def change_password(session: Session, request: requests.ChangePassword) -> Ok:
    session.source.spend("logins")
    await session.node.accounts.change_password(session.player, session.token, request.old, request.new)
    return Ok()


async def ping(session: Session, request: requests.Ping) -> Pong:
    return Pong(time=session.node.heartbeat.now())


async def _welcome_back(session: Session, changes: int, player: Player, token: str) -> Welcome:
    """`changes` is `Online.changes` from before the player was looked up."""
    rooms, blocked = await asyncio.gather(
        session.node.listings.unfinished(player.id), contacts.listed(session.node.link, player.id, "blocks")
    )
    welcome = _welcome(session, player, token, list(rooms))
    session.blocked = tuple(blocked)
    if session.node.online.changes != changes:
        # A ban or a logout that was announced meanwhile did not find this connection.
        session.node.tasks.retry(session.recheck)
    return welcome


def _welcome(session: Session, player: Player, token: str, rooms: list[str]) -> Welcome:
    session.become(player, token)
    return Welcome(player=player, token=token, rooms=rooms, time=session.node.heartbeat.now())
