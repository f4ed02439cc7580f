"""The requests about one's own finished games."""

from msgspec.structs import asdict

from classique.lobby.archive.played import Filter
from classique.lobby.history import filters
from classique.protocol import requests
from classique.protocol.answers import Ok, OwnResults, OwnScore, PastRooms
from classique.server.ws.session import Session

_DEFAULT_LIMIT = 50


async def history(session: Session, request: requests.History) -> PastRooms:
    past, wanted = session.node.history, await _wanted(session, request)
    games, cursor = await past.page(wanted, request.limit or _DEFAULT_LIMIT, request.cursor)
    return PastRooms(rooms=await past.past_rooms(games), cursor=cursor)


async def results(session: Session, request: requests.Results) -> OwnResults:
    return OwnResults(results=await session.node.history.results(await _wanted(session, request)))


async def versus(session: Session, request: requests.Versus) -> OwnScore:
    node, me = session.node, session.player.id
    rival = await filters.other_than(node.redis, me, request.player, "player")
    score = await node.history.score(Filter(player=me, rival=rival, game=filters.game_named(request.game)))
    return OwnScore(**asdict(score))


async def forget(session: Session, request: requests.Forget) -> Ok:
    await session.node.shelves.forget(session.player.id, request.room)
    return Ok()


async def _wanted(session: Session, request: requests.Filtered) -> Filter:
    return await filters.checked(session.node.redis, session.player.id, request, public=False)
