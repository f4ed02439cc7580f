"""The requests by which a device asks for Web Push."""

from classique.protocol import requests
from classique.protocol.answers import Ok, ServerKey
from classique.server.ws.session import Session


async def key(session: Session, request: requests.PushKey) -> ServerKey:
    return ServerKey(key=await session.node.pusher.public_key())


async def subscribe(session: Session, request: requests.Subscribe) -> Ok:
    await session.node.pusher.subscribe(session.player.id, session.token, request)
    return Ok()


async def unsubscribe(session: Session, request: requests.Unsubscribe) -> Ok:
    await session.node.pusher.subscriptions.remove(session.player.id, request.endpoint)
    return Ok()


async def visibility(session: Session, request: requests.Visibility) -> Ok:
    session.hidden = request.hidden
    return Ok()
