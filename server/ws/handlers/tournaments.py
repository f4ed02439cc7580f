"""The requests about tournaments."""

import asyncio
import contextlib

from classique.engine.refusals import Conflict, Forbidden, RateLimited, Unavailable
from classique.engine.tournaments import commands
from classique.engine.tournaments.settings import settings_of
from classique.lobby.players import directory
from classique.lobby.players.contacts import check_unblocked
from classique.lobby.tournaments.listings import MOST_ENTERED
from classique.protocol import requests
from classique.protocol.answers import Entered, Ok, Organised
from classique.protocol.values import Player
from classique.server.ws.handlers.wishes import table_of
from classique.server.ws.session import TRY_AGAIN_MS, OkThen, Session

_MOST_ATTENDED = 8
_FIRST_BOARDS_SECONDS = 2


async def organise(session: Session, request: requests.Organise) -> Organised:
    node, me = session.node, session.player
    if not me.account:
        raise Forbidden("tournament.guest_organiser", "a guest cannot organise a tournament; register first")
    # Even a private one shows its name to whoever is asked to be a partner.
    await node.tokens.check_unmuted(me.id)
    settings = settings_of(request, table_of(request.game, request, me), node.heartbeat.now())
    organiser = await node.ratings.with_rating(me, settings.table)
    return Organised(tournament=await node.tournaments.organise(settings, organiser))


async def enter(session: Session, request: requests.Enter) -> Entered:
    node, me = session.node, session.player
    async with node.tournaments.use(request.tournament) as competition:
        await competition.refresh()
        table, partner = competition.book.settings.table, None
        if request.partner is not None:
            partner = await _partner(session, request.partner)
        for player in filter(None, (me, partner)):
            if not await node.tournaments.listings.has_room_for(player.id, competition.id):
                raise Conflict(
                    "tournament.in_too_many",
                    "{name} is in {most} unfinished tournaments already",
                    name=player.name,
                    most=MOST_ENTERED,
                )
        await competition.run(commands.Enter(await node.ratings.with_rating(me, table), partner))
        return Entered(entered=me.id in competition.book.numbers)


async def withdraw(session: Session, request: requests.Withdraw) -> Ok:
    me = session.player.id
    if request.partner is None:
        return await _run(session, request, commands.Withdraw(me))
    return await _run(
        session, request, commands.Decline(me, await directory.find_id(session.node.redis, request.partner))
    )


async def attend(session: Session, request: requests.Attend) -> OkThen[Ok]:
    await session.peer.until_drained()
    attended, me = session.attended, session.player
    if request.tournament not in attended and len(attended) >= _MOST_ATTENDED:
        over = next((id for id, each in attended.items() if not each.state or each.state.ending), None)
        if over is None:
            raise RateLimited(
                "limit.attended",
                "a connection may attend {most} tournaments",
                TRY_AGAIN_MS,
                most=_MOST_ATTENDED,
            )
        session.unattend(over)
    async with session.node.tournaments.use(request.tournament) as competition:
        await competition.follow()
        await competition.refresh_with_boards()
        # Nothing announces a guest's new name.
        state = competition.book.state
        if not state.ending and state.people.get(me.id, me).name != me.name:
            await competition.run(commands.Rename(me))
    return OkThen(Ok(), lambda: session.attend(competition))


async def unattend(session: Session, request: requests.Unattend) -> Ok:
    session.unattend(request.tournament)
    return Ok()


async def begin(session: Session, request: requests.Begin) -> Ok:
    await _run(session, request, commands.Begin(session.player.id, request.round, request.rounds))
    # The round has begun in any case. Waiting a moment lets the organiser find its boards.
    with contextlib.suppress(TimeoutError, Unavailable):
        async with asyncio.timeout(_FIRST_BOARDS_SECONDS):
            await session.node.tournaments.work(request.tournament)
    return Ok()


async def cancel(session: Session, request: requests.Cancel) -> Ok:
    return await _run(session, request, commands.Cancel(session.player.id))


async def expel(session: Session, request: requests.Expel) -> Ok:
    player = await directory.find_id(session.node.redis, request.player)
    return await _run(session, request, commands.Expel(session.player.id, player))


async def overrule(session: Session, request: requests.Overrule) -> Ok:
    return await _run(
        session, request, commands.Overrule(session.player.id, request.room, tuple(request.winners))
    )


async def _run(session: Session, request: requests.ForTournament, command: commands.Command) -> Ok:
    await session.node.tournaments.run(request.tournament, command)
    return Ok()


async def _partner(session: Session, who: str) -> Player:
    partner = (await directory.find(session.node.redis, who)).player
    await check_unblocked(session.node.redis, session.player.id, {partner.id} - {session.player.id})
    return partner
