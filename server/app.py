"""The Starlette application: the web client's files, the routes, and errors as JSON."""

from http import HTTPStatus

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route
from starlette.staticfiles import StaticFiles

from classique.engine.refusals import Refusal
from classique.lobby.node import Lobby
from classique.server.player_routes import player_routes
from classique.server.routes import json, routes
from classique.web import BUNDLE

_STATUS = {
    "bad_request": HTTPStatus.BAD_REQUEST,
    "not_found": HTTPStatus.NOT_FOUND,
    "conflict": HTTPStatus.CONFLICT,
    "unavailable": HTTPStatus.SERVICE_UNAVAILABLE,
}
_PAGES = (
    "/",
    "/room/{id}",
    "/player/{name}",
    "/account",
    *(f"/{page}{game}" for page in ("leaderboard", "tv", "live", "rules") for game in ("", "/{game}")),
)
_PAGE_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'",
    # A private room's address is its key.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def application(lobby: Lobby) -> Starlette:
    assets = StaticFiles(directory=BUNDLE / "assets")

    async def page(request: Request) -> Response:
        return FileResponse(BUNDLE / "index.html", headers=_PAGE_HEADERS)

    async def notices(request: Request) -> Response:
        return FileResponse(BUNDLE / "notices.txt")

    async def asset(request: Request) -> Response:
        response = await assets.get_response(request.path_params["name"], request.scope)
        # Its name holds a hash of its content.
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response

    return Starlette(
        routes=[
            *(Route(path, page) for path in _PAGES),
            Route("/notices.txt", notices),
            Route("/assets/{name}", asset),
            *routes(lobby),
            *player_routes(lobby),
        ],
        middleware=[Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers={Refusal: _refused, HTTPException: _unrouted},
    )


async def _refused(request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, Refusal)
    return json(refusal.told(), _STATUS[refusal.code])


async def _unrouted(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    code = "not_found" if error.status_code == HTTPStatus.NOT_FOUND else "bad_request"
    response = json({"code": code, "message": error.detail.lower()}, error.status_code)
    response.headers.update(error.headers or {})
    return response
