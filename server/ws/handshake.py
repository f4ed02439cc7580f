"""Which requests for a websocket are accepted."""

from http import HTTPStatus

from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from classique.engine.refusals import RateLimited
from classique.server.addresses import Source
from classique.server.limits import Limits


def respond(parser: ServerProtocol, request: Request, source: Source, limits: Limits) -> Response:
    if request.path.partition("?")[0] != "/ws":
        return parser.reject(HTTPStatus.NOT_FOUND, "The websocket is at /ws.\n")
    # A browser names the site whose page is calling. Other programs send no Origin.
    hosts = {host.lower() for name in ("Host", "X-Forwarded-Host") for host in request.headers.get_all(name)}
    for origin in map(str.lower, request.headers.get_all("Origin")):
        if origin.partition("://")[2] not in hosts and origin not in limits.origins:
            return parser.reject(
                HTTPStatus.FORBIDDEN, "Origin is not this server. A proxy must pass Host on.\n"
            )
    try:
        source.spend("http")
    except RateLimited:
        return parser.reject(HTTPStatus.TOO_MANY_REQUESTS, "Too many requests from your address.\n")
    if source.connections >= limits.connections_per_address:
        return parser.reject(HTTPStatus.TOO_MANY_REQUESTS, "Too many connections from your address.\n")
    return parser.accept(request)
