"""The Starlette application: the web client's files, the routes, and errors as JSON."""

from http import HTTPStatus

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response

from classique.engine.refusals import BadRequest, NotFound, Refusal
from classique.lobby.node import Node
from classique.server.http.pages import pages
from classique.server.http.player_routes import player_routes
from classique.server.http.routes import json, routes
from classique.server.http.tournament_routes import tournament_routes

_STATUS = {
    "bad_request": HTTPStatus.BAD_REQUEST,
    "unauthorized": HTTPStatus.UNAUTHORIZED,
    "forbidden": HTTPStatus.FORBIDDEN,
    "not_found": HTTPStatus.NOT_FOUND,
    "conflict": HTTPStatus.CONFLICT,
    "unavailable": HTTPStatus.SERVICE_UNAVAILABLE,
}


def application(node: Node) -> Starlette:
    return Starlette(
        routes=[*pages(), *routes(node), *player_routes(node), *tournament_routes(node)],
        middleware=[Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers={Refusal: _refused, HTTPException: _unrouted},
    )


async def _refused(request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, Refusal)
    return json(refusal.problem(), _STATUS[refusal.code])


async def _unrouted(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    refusal: Refusal = BadRequest("route.bad_method", "method not allowed")
    if error.status_code == HTTPStatus.NOT_FOUND:
        refusal = NotFound("route.unknown", "not found")
    response = json(refusal.problem(), error.status_code)
    response.headers.update(error.headers or {})
    return response
