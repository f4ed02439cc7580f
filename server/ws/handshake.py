"""Which requests for a websocket are accepted."""

from http import HTTPStatus

from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from classique.engine.refusals import RateLimited
from classique.server.addresses import Source
from classique.server.limits import Limits


def respond(parser: ServerProtocol, request: Request, source: Source, limits: Limits) -> Response:
    if request.path.partition("?")[0] != (path := f"{limits.root_path}/ws"):
        return parser.reject(HTTPStatus.NOT_FOUND, f"The websocket is at {path}.\n")
    # A browser names the site whose page is calling. Other programs send no Origin.
    for origin in map(plain_origin, request.headers.get_all("Origin")):
        if origin not in limits.origins and origin.partition("://")[2] not in _own_hosts(request):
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


def plain_origin(url: str) -> str:
    """As a browser writes it: in lower case, and without its scheme's own port."""
    url = url.lower().rstrip("/")
    return url.removesuffix(":443" if url.startswith("https:") else ":80")


def _own_hosts(request: Request) -> set[str]:
    """Each proxy of a chain adds to the list, and may name a port that a browser leaves out."""
    listed = ",".join(
        value for name in ("Host", "X-Forwarded-Host") for value in request.headers.get_all(name)
    )
    hosts = set(listed.lower().replace(",", " ").split())
    return hosts | {host.removesuffix(":443").removesuffix(":80") for host in hosts}
