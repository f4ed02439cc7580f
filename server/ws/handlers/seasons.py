"""The requests about seasons, and about tournaments that are repeated."""

from classique.engine.refusals import Conflict, Forbidden, NotFound
from classique.engine.tournaments import commands, wooden
from classique.engine.tournaments.place_points import USUAL_POINTS, checked_points
from classique.engine.tournaments.settings import checked_name
from classique.engine.tournaments.state import Tournament
from classique.lobby.tournaments.seasons import Season
from classique.lobby.tournaments.weeks import checked_zone
from classique.protocol import requests
from classique.protocol.answers import MadeSeason, Ok, Organised
from classique.server.ws.session import Session


async def make_season(session: Session, request: requests.MakeSeason) -> MadeSeason:
    node, me = session.node, session.player
    if not me.account:
        raise Forbidden("season.guest", "a guest cannot make a season; register first")
    await node.tokens.check_unmuted(me.id)
    name, points = checked_name(request.name), USUAL_POINTS if request.points is None else request.points
    return MadeSeason(
        season=await node.tournaments.seasons.make(me.id, name, checked_points(points), request.best or None)
    )


async def edit_season(session: Session, request: requests.EditSeason) -> Ok:
    seasons, changes = session.node.tournaments.seasons, dict[str, object]()
    await own_season(session, request.season)
    if request.name is not None:
        await session.node.tokens.check_unmuted(session.player.id)
        changes["name"] = checked_name(request.name)
    if request.points is not None:
        changes["points"] = checked_points(request.points)
    if request.best is not None:
        changes["best"] = request.best or None
    await seasons.change(request.season, **changes)
    return Ok()


async def delete_season(session: Session, request: requests.DeleteSeason) -> Ok:
    await session.node.tournaments.seasons.delete(await own_season(session, request.season))
    return Ok()


async def merge_rows(session: Session, request: requests.MergeRows) -> Ok:
    tournaments = session.node.tournaments
    season = await own_season(session, request.season)
    people = {
        each.id: person for person in (await tournaments.tables.of(season)).people() for each in person.names
    }
    one, other = people.get(request.player), people.get(request.into or request.player)
    if not (one and other):
        raise NotFound("season.no_row", "that player is not in the season's table")
    if request.into is None:
        await tournaments.seasons.separate(season, {each.id for each in one.names})
    elif one is not other:
        if not one.places.keys().isdisjoint(other.places):
            raise Conflict(
                "season.two_people",
                "{one} and {other} played in the same evening, so they are two people",
                one=one.names[0].name,
                other=other.names[0].name,
            )
        await tournaments.seasons.merge(season, request.player, request.into)
    return Ok()


async def set_season(session: Session, request: requests.SetSeason) -> Ok:
    tournaments, state = session.node.tournaments, await _state(session, request)
    if request.season == state.season:
        return Ok()
    if request.season is not None:
        await _check_organiser(session, state)
        (await own_season(session, request.season)).check_takes(state.settings)
        if state.ending and not state.round:
            raise Conflict("season.unplayed", "this tournament ended before any game")
    elif state.season and state.organiser != session.player.id:
        await own_season(session, state.season)
    await tournaments.run(request.tournament, commands.SetSeason(request.season))
    return Ok()


async def again(session: Session, request: requests.Again) -> Organised:
    node, me, last = session.node, session.player, await _state(session, request)
    await _check_may_repeat(session, last)
    await node.tournaments.listings.check_may_organise(me.id)
    zone = checked_zone(request.zone)
    return Organised(tournament=await node.tournaments.repeater.again(last, me, zone, node.heartbeat.now()))


async def weekly(session: Session, request: requests.Weekly) -> Ok:
    state = await _state(session, request)
    await (_check_organiser if request.zone is None else _check_may_repeat)(session, state)
    zone = None if request.zone is None else checked_zone(request.zone)
    await session.node.tournaments.run(request.tournament, commands.Repeat(zone))
    return Ok()


async def own_season(session: Session, id: str) -> Season:
    """One that the player has made, or for a moderator any."""
    season = await session.node.tournaments.seasons.read(id)
    season.check_keeper(session.player.id, await session.moderates())
    return season


async def _state(session: Session, request: requests.ForTournament) -> Tournament:
    async with session.node.tournaments.use(request.tournament) as competition:
        await competition.refresh()
        return competition.book.state


async def _check_organiser(session: Session, state: Tournament) -> None:
    if session.player.id != state.organiser and not await session.moderates():
        raise Forbidden("season.organiser_only", "only the organiser or a moderator can do that")


async def _check_may_repeat(session: Session, state: Tournament) -> None:
    await _check_organiser(session, state)
    await session.node.tokens.check_unmuted(session.player.id)
    if state.settings.wooden:
        wooden.check_may_rate(state.settings.table.rated, await session.moderates())
    if state.season:
        (await own_season(session, state.season)).check_takes(state.settings)
