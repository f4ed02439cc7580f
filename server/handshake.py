"""Which requests for a websocket are accepted."""

from http import HTTPStatus

from websockets.http11 import Request, Response
from websockets.server import ServerProtocol


def respond(core: ServerProtocol, request: Request) -> Response:
    if request.path.partition("?")[0] != "/ws":
        return core.reject(HTTPStatus.NOT_FOUND, "The websocket is at /ws.\n")
    # A browser names the site whose page is calling. Other programs send no Origin.
    hosts = {host.lower() for name in ("Host", "X-Forwarded-Host") for host in request.headers.get_all(name)}
    if any(origin.lower().partition("://")[2] not in hosts for origin in request.headers.get_all("Origin")):
        return core.reject(HTTPStatus.FORBIDDEN, "Origin is not this server. A proxy must pass Host on.\n")
    return core.accept(request)
