"""The request for a game's review."""

from classique.protocol import requests
from classique.protocol.answers import Ok
from classique.server.ws.session import Session


async def review(session: Session, request: requests.Review) -> Ok:
    await session.node.reviewer.ask(request.room, session.player.id)
    return Ok()
