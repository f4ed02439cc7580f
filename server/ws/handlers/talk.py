"""The requests that say something: in a room's chat, in a tournament's, or as its description."""

from classique.engine.plain_text import paragraphs
from classique.engine.refusals import BadRequest, Conflict
from classique.engine.tournaments.commands import Describe
from classique.engine.tournaments.settings import LONGEST_DESCRIPTION
from classique.lobby.players.names import is_blank
from classique.protocol import requests
from classique.protocol.answers import Ok
from classique.server.ws.session import Session

_MOST_CHANGES = 100
"""Of a description, as each lengthens the log."""


async def chat(session: Session, request: requests.Chat) -> Ok:
    await _check_line(session, request.text)
    async with session.node.rooms.use(request.room) as room:
        await room.say(session.player, request.text, bool(request.aside))
    return Ok()


async def say(session: Session, request: requests.Say) -> Ok:
    await _check_line(session, request.text)
    async with session.node.tournaments.use(request.tournament) as competition:
        await competition.chat.add(session.player, request.text)
    return Ok()


async def describe(session: Session, request: requests.Describe) -> Ok:
    node, me, text = session.node, session.player.id, paragraphs(request.description, LONGEST_DESCRIPTION)
    session.pace_chat()
    await node.tokens.check_unmuted(me)
    async with node.tournaments.use(request.tournament) as competition:
        await competition.refresh()
        # It is erased with the organiser, so a moderator can take it away but not write one.
        if text or not await session.moderates():
            competition.book.state.check_organiser(me)
        if text and sum(entry.kind == "described" for entry in competition.log) >= _MOST_CHANGES:
            raise Conflict(
                "tournament.described_often", "a description can be changed {most} times", most=_MOST_CHANGES
            )
        await competition.run(Describe(text))
    return Ok()


async def _check_line(session: Session, text: str) -> None:
    if is_blank(text):
        raise BadRequest("chat.blank", "text: there is nothing in it to read")
    session.pace_chat()
    await session.node.tokens.check_unmuted(session.player.id)
