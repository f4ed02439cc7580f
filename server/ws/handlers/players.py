"""The requests by which a connection says who it is."""

import asyncio
import contextlib
from contextlib import AbstractAsyncContextManager

from msgspec import UNSET

from classique.engine.refusals import Forbidden, Refusal
from classique.lobby.moderation import codes, measures
from classique.lobby.players import contacts
from classique.protocol import requests
from classique.protocol.answers import Ok, Pong, Welcome
from classique.protocol.values import Player
from classique.server.ws.session import Session


async def hello(session: Session, request: requests.Hello) -> Welcome:
    await session.site.restore.check()
    tokens, token, changes = session.node.tokens, request.token, session.node.online.changes
    # Being refused a name would tell a stranger that a member has it.
    name = None if session.node.policy.members_only else request.name
    if token is None:
        session.source.spend("guests")
        return _welcome(session, *await tokens.new_guest(name), rooms=[])
    return await _welcome_back(session, changes, await tokens.owner(token, name), token)


async def register(session: Session, request: requests.Register) -> Welcome:
    session.source.spend("logins")
    token, changes = session.token, session.node.online.changes
    guest = session.player
    async with await _admission(session, request):
        player = await session.node.accounts.register(
            guest, token, request.name, request.password, bool(request.bot)
        )
    return await _welcome_back(session, changes, player, token)


async def login(session: Session, request: requests.Login) -> Welcome:
    session.source.spend("logins")
    node, changes, before = session.node, session.node.online.changes, session.player
    player, token = await node.accounts.login(request.name, request.password)
    try:
        if request.new is not None:
            await node.accounts.change_password(player, token, request.password, request.new)
        if not before.account and before.id != player.id:
            await node.handover.run(before.id, player, bool(request.warn), list(session.watched))
            await node.tournaments.entrants.transfer(before.id, player)
            await node.accounts.note_guest(player.id, before.id)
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


async def close_account(session: Session, request: requests.CloseAccount) -> Ok:
    session.source.spend("logins")
    account = await session.node.accounts.confirm(session.player, request.password)
    await session.node.closer.order(account.id, by_operator=False)
    session.end()
    session.peer.expect_hello(True)
    await session.node.closer.begin(account.id)
    return Ok()


async def ping(session: Session, request: requests.Ping) -> Pong:
    return Pong(time=session.node.heartbeat.now())


async def _admission(session: Session, request: requests.Register) -> AbstractAsyncContextManager[None]:
    """The code is checked before the name is looked at, so that only the invited learn that one is taken."""
    node, player = session.node, session.player.id
    if session.admitted:
        return contextlib.nullcontext()
    if not (request.code or "").strip():
        raise Forbidden("code.needed", "code: this server is for its members; you need an invitation code")
    session.source.spend("codes")
    code = await codes.find(node.redis, request.code or "")
    session.source.give_back("codes")
    return codes.spending(node.redis, node.heartbeat.now(), code, player, request.name)


async def _welcome_back(session: Session, changes: int, player: Player, token: str) -> Welcome:
    """`changes` is `Online.changes` from before the player was looked up."""
    rooms, blocked, moderates = await asyncio.gather(
        session.node.listings.unfinished(player.id),
        contacts.listed(session.node.redis, player.id, "blocks"),
        measures.is_moderator(session.node.redis, player.id),
    )
    welcome = _welcome(session, player, token, list(rooms))
    welcome.moderator = (moderates and not session.is_program) or UNSET
    session.blocked = tuple(blocked)
    if session.node.online.changes != changes:
        # A ban or a logout that was announced meanwhile did not find this connection.
        session.node.tasks.retry(session.recheck)
    return welcome


def _welcome(session: Session, player: Player, token: str, rooms: list[str]) -> Welcome:
    session.become(player, token)
    rooms = rooms if session.admitted else []
    return Welcome(player=player, token=token, rooms=rooms, time=session.node.heartbeat.now())
