"""The requests about tournaments."""

import asyncio
import contextlib

from classique.engine.refusals import BadRequest, Conflict, Forbidden, RateLimited, Unavailable
from classique.engine.tournaments import commands, wooden
from classique.engine.tournaments.book import Book
from classique.engine.tournaments.settings import settings_of
from classique.lobby.players import by_name, directory
from classique.lobby.players.contacts import check_unblocked
from classique.lobby.tournaments import arrivals
from classique.lobby.tournaments.listings import MOST_ENTERED
from classique.protocol import requests
from classique.protocol.answers import Entered, NamesRead, Ok, Organised, Scored
from classique.protocol.values import Player
from classique.server.ws.handlers.seasons import own_season
from classique.server.ws.handlers.wishes import table_of
from classique.server.ws.session import TRY_AGAIN_MS, OkThen, Session

_MOST_ATTENDED = 8
_FIRST_BOARDS_SECONDS = 2
_LETTERS_A_REQUEST = 40
"""A pasted list counts against the rate limit by its length."""


async def organise(session: Session, request: requests.Organise) -> Organised:
    node, me = session.node, session.player
    if not me.account:
        raise Forbidden("tournament.guest_organiser", "a guest cannot organise a tournament; register first")
    # Even a private one shows its name to whoever is asked to be a partner.
    await node.tokens.check_unmuted(me.id)
    settings = settings_of(request, table_of(request.game, request, me), node.heartbeat.now())
    if settings.wooden:
        wooden.check_may_rate(settings.table.rated, await session.moderates())
    if request.season is not None:
        (await own_season(session, request.season)).check_takes(settings)
    organiser = await node.ratings.with_rating(me, settings.table)
    return Organised(tournament=await node.tournaments.organise(settings, organiser, request.season))


async def enter(session: Session, request: requests.Enter) -> Entered:
    node, me = session.node, session.player
    async with node.tournaments.use(request.tournament) as competition:
        await competition.refresh()
        book = competition.book
        for_others = {request.name, request.player, request.partner_name, request.instead} != {None}
        players = await (_named(session, book, request) if for_others else _with_partner(session, request))
        for player in (each for each in players if not each.by_name):
            if not await node.tournaments.listings.has_room_for(player.id, competition.id):
                raise Conflict(
                    "tournament.in_too_many",
                    "{name} is in {most} unfinished tournaments already",
                    name=player.name,
                    most=MOST_ENTERED,
                )
        if book.settings.wooden:
            arrivals.check_no_namesake(book, players, request.instead)
        first, *others = [await node.ratings.with_rating(each, book.settings.table) for each in players]
        await competition.run(
            commands.Enrol(me.id, (first, *others), request.instead)
            if for_others
            else commands.Enter(first, *players[1:])
        )
        return Entered(entered=first.id in competition.book.numbers)


async def read_names(session: Session, request: requests.ReadNames) -> NamesRead:
    redis, me = session.node.redis, session.player.id
    async with session.node.tournaments.use(request.tournament) as competition:
        await competition.refresh()
        wooden.check_runs(book := competition.book, me)
    session.allowance.spend(len(request.text) // _LETTERS_A_REQUEST)
    return NamesRead(entrants=await arrivals.read_list(redis, book, request.text, await session.moderates()))


async def withdraw(session: Session, request: requests.Withdraw) -> Ok:
    redis, me = session.node.redis, session.player.id
    command: commands.Command = commands.Withdraw(me)
    if request.player is not None:
        command = commands.Excuse(me, await _entrant_id(session, request.player))
    elif request.partner is not None:
        command = commands.Decline(me, await directory.find_id(redis, request.partner))
    return await _run(session, request, command)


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
    player = await _entrant_id(session, request.player)
    return await _run(session, request, commands.Expel(session.player.id, player))


async def overrule(session: Session, request: requests.Overrule) -> Ok:
    return await _run(
        session, request, commands.Overrule(session.player.id, request.room, tuple(request.winners))
    )


async def score(session: Session, request: requests.ScoreBoard) -> Scored:
    node, me = session.node, session.player.id
    command = commands.ScoreBoard(
        me,
        await session.moderates(),
        request.round,
        request.board,
        None if request.winners is None else tuple(request.winners),
        bool(request.forfeit),
        request.game or 1,
        bool(request.first),
    )
    async with node.tournaments.use(request.tournament) as competition:
        await competition.refresh()
        rulings = competition.book.state.rulings
        await competition.run(command)
        return Scored(changed=competition.book.state.rulings != rulings)


async def _run(session: Session, request: requests.ForTournament, command: commands.Command) -> Ok:
    await session.node.tournaments.run(request.tournament, command)
    return Ok()


async def _entrant_id(session: Session, who: str) -> str:
    return who if who.startswith(by_name.PREFIX) else await directory.find_id(session.node.redis, who)


async def _named(session: Session, book: Book, request: requests.Enter) -> list[Player]:
    """Those whom the organiser enters at wooden boards."""
    redis, me = session.node.redis, session.player.id
    wooden.check_runs(book, me)
    await session.node.tokens.check_unmuted(me)

    async def one(name: str | None, who: str | None) -> Player:
        if name is not None and who is None:
            return by_name.player_named(name)
        if name is not None or who is None:
            raise BadRequest("wooden.name_or_player", "each entrant needs either a name or a player")
        if (id := await _entrant_id(session, who)) in book.numbers:
            return book.state.people[id]
        # Whoever takes a name's place makes its games count, also for their opponents.
        takes_results = request.instead is not None and book.state.vouched
        if (id != me or takes_results) and not await session.moderates():
            raise Forbidden("wooden.enter_member", "only a moderator can enter a member; enter them by name")
        known = await directory.find(redis, id)
        if known.banned:
            raise Conflict("wooden.banned", "{name} is banned", name=known.player.name)
        return known.player

    players = [await one(request.name, request.player)]
    if (request.partner_name, request.partner) != (None, None):
        players.append(await one(request.partner_name, request.partner))
    return players


async def _with_partner(session: Session, request: requests.Enter) -> list[Player]:
    if (who := request.partner) is None:
        return [session.player]
    partner = (await directory.find(session.node.redis, who)).player
    await check_unblocked(session.node.redis, session.player.id, {partner.id} - {session.player.id})
    return [session.player, partner]
