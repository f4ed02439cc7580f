"""The HTTP routes about seasons."""

from collections.abc import Callable
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from classique.lobby.node import Node
from classique.lobby.tournaments.season_tables import Table
from classique.lobby.tournaments.weeks import checked_zone
from classique.server.http import spreadsheet
from classique.server.http.downloads import attachment
from classique.server.http.paging import count_of, limit_of, offset_of
from classique.server.http.recent import RecentAnswers
from classique.server.http.routes import json


def season_routes(node: Node) -> list[Route]:
    recent, seasons, tables = RecentAnswers(), node.tournaments.seasons, node.tournaments.tables

    async def listed(request: Request) -> Response:
        maker = request.query_params.get("maker")
        return json(await seasons.listed(maker, limit_of(request), offset_of(request)))

    async def of_one(make: Callable[[Table, Request], Response], request: Request) -> Response:
        table = await tables.of(await seasons.read(request.path_params["id"]))
        version, places = (
            (table.version, request.url.query),
            sum(len(each.placings) for each in table.evenings),
        )
        return await recent.answer(request, version, places, partial(make, table, request))

    return [
        Route("/api/seasons", listed),
        Route("/api/seasons/{id}", partial(of_one, _info)),
        Route("/api/seasons/{id}/csv", partial(of_one, _csv)),
    ]


def _info(table: Table, request: Request) -> Response:
    return json(table.info(count_of(request, "limit")))


def _csv(table: Table, request: Request) -> Response:
    zone = checked_zone(request.query_params.get("zone") or "UTC")
    text = spreadsheet.of_season(table.info(), zone, *spreadsheet.locale_of(request))
    return Response(text, headers=attachment(table.season.about.id, "csv"), media_type="text/csv")
