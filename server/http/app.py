"""The Starlette application: the web client's files, the routes, and errors as JSON."""

from functools import partial
from http import HTTPStatus

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import DEFAULT_EXCLUDED_CONTENT_TYPES, GZipMiddleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from classique.engine.refusals import BadRequest, NotFound, Refusal
from classique.server.http.downloads import Downloads
from classique.server.http.errors import refused
from classique.server.http.guards import paced
from classique.server.http.history_routes import history_routes
from classique.server.http.import_route import import_route
from classique.server.http.lichess.routes import lichess_routes
from classique.server.http.lichess.stream import NDJSON
from classique.server.http.members import for_members
from classique.server.http.monitors import metrics_route
from classique.server.http.pages import pages
from classique.server.http.player_routes import player_routes
from classique.server.http.previews.pictures import picture_routes
from classique.server.http.routes import health_routes, room_routes
from classique.server.http.season_routes import season_routes
from classique.server.http.tournament_routes import tournament_routes
from classique.server.site import Site

_UNCOMPRESSED = (*DEFAULT_EXCLUDED_CONTENT_TYPES, NDJSON)


def application(site: Site) -> ASGIApp:
    root = site.limits.root_path
    routes: list[BaseRoute] = [*all_routes(site)]
    if root:
        routes = [*health_routes(site), Route(root, _to_the_lobby), Mount(root, routes=routes)]
    app = Starlette(
        routes=routes,
        middleware=[Middleware(GZipMiddleware, compresslevel=4, exclude_content_types=_UNCOMPRESSED)],
        exception_handlers={Refusal: partial(_refused, root), HTTPException: partial(_unrouted, root)},
    )
    if not site.limits.origins:
        return paced(app, site)
    # Cookies are not allowed, so another site's page reads only what it has a token of its own for.
    return CORSMiddleware(
        paced(app, site),
        allow_origins=sorted(site.limits.origins),
        allow_methods=["GET", "HEAD", "POST"],
        allow_headers=["Authorization", "Content-Type"],
        expose_headers=["Content-Disposition", "Retry-After"],
    )


def all_routes(site: Site) -> list[Route]:
    node, downloads = site.node, Downloads(site.node)
    routes = [
        *pages(site),
        *picture_routes(site),
        *health_routes(site),
        metrics_route(site),
        *room_routes(node),
        *player_routes(node),
        *history_routes(node, downloads),
        import_route(site),
        *tournament_routes(node, downloads),
        *lichess_routes(site, downloads),
        *season_routes(node),
    ]
    if node.policy.members_only:
        for_members(routes, node.tokens)
    for route in routes:
        if route.path.startswith(("/api/", "/game/export/")):
            route.app = _unless_restoring(route.app, site)
    return routes


def _unless_restoring(app: ASGIApp, site: Site) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        await site.restore.check()
        await app(scope, receive, send)

    return guard


async def _to_the_lobby(request: Request) -> Response:
    """Starlette's own redirect names a scheme and a host, which behind a proxy are the wrong ones."""
    path, query = request.scope["path"], request.url.query
    return RedirectResponse(f"{path}/?{query}" if query else f"{path}/")


async def _refused(root: str, request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, Refusal)
    return refused(refusal, request.scope["path"].removeprefix(root))


async def _unrouted(root: str, request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    refusal: Refusal = BadRequest("route.bad_method", "method not allowed")
    if error.status_code == HTTPStatus.NOT_FOUND:
        refusal = NotFound("route.unknown", "not found")
    response = refused(refusal, request.scope["path"].removeprefix(root), error.status_code)
    response.headers.update(error.headers or {})
    return response
