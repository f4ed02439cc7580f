"""The HTTP routes about tournaments. A private one is open to whoever has its id."""

from collections.abc import Callable
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from classique.engine.tournaments import trf
from classique.lobby.node import Node
from classique.lobby.tournaments.views import View
from classique.protocol.tournaments import TournamentList
from classique.server.http import spreadsheet, tournament_files
from classique.server.http.downloads import Downloads, attachment
from classique.server.http.paging import count_of, limit_of, offset_of
from classique.server.http.recent import RecentAnswers
from classique.server.http.routes import json


def tournament_routes(node: Node, downloads: Downloads) -> list[Route]:
    recent, tournaments = RecentAnswers(), node.tournaments

    async def public(request: Request) -> Response:
        return json(TournamentList(await tournaments.listings.public()))

    async def places(request: Request) -> Response:
        player = await node.accounts.named(request.path_params["name"])
        return json(await tournaments.listings.places(player.id, limit_of(request), offset_of(request)))

    async def of_one(make: Callable[[View, Request], Response], request: Request) -> Response:
        async with tournaments.use(request.path_params["id"]) as competition:
            await competition.refresh_with_boards()
            view, version = competition.view, (competition.head, request.url.query)
            return await recent.answer(request, version, len(view.book.games), partial(make, view, request))

    async def games(request: Request) -> Response:
        async with tournaments.use(request.path_params["id"]) as competition:
            await competition.refresh_with_boards()
            return downloads.answer(
                competition.id, *tournament_files.games(downloads.exports, competition.book)
            )

    return [
        Route("/api/tournaments", public),
        Route("/api/tournaments/{id}", partial(of_one, _info)),
        Route("/api/tournaments/{id}/export", games),
        Route("/api/tournaments/{id}/trf", partial(of_one, partial(_trf, node.policy.name))),
        Route("/api/tournaments/{id}/csv", partial(of_one, _csv)),
        Route("/api/players/{name}/tournaments", places),
    ]


def _info(view: View, request: Request) -> Response:
    book, player = view.book, request.query_params.get("player")
    if room := request.query_params.get("room"):
        return json(view.of_room(room))
    lines = list(view.lines.values())
    if player:
        lines = [line for line in lines if line.number == book.numbers.get(player)]
    lines = lines[count_of(request, "offset") :][: count_of(request, "limit")]
    if request.query_params.get("round") == "all" and book.settings.system != "arena":
        rounds: range | None = range(1, view.round + 2)
    else:
        rounds = None if (round := count_of(request, "round")) is None else range(round, round + 1)
    return json(view.info(lines, rounds, all_marks=bool(player)))


def _trf(site: str, view: View, request: Request) -> Response:
    headers = attachment(view.id, "trf")
    return Response(trf.report(view.book, site), headers=headers, media_type="text/plain")


def _csv(view: View, request: Request) -> Response:
    text = spreadsheet.write(view.book, *spreadsheet.locale_of(request))
    return Response(text, headers=attachment(view.id, "csv"), media_type="text/csv")
