"""`/metrics`, and who may read it: the machine itself, and the networks that the operator names."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from classique.engine.refusals import Forbidden
from classique.server.addresses import Networks, address_in
from classique.server.http import prometheus
from classique.server.site import Site

_PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via")


def metrics_route(site: Site) -> Route:
    async def metrics(request: Request) -> Response:
        if not _may_read(request, site.metrics_from, site.limits.trusted_proxies):
            raise Forbidden("route.not_a_monitor", "this is for the server's own machine, or --metrics-from")
        return Response(await prometheus.scrape(site.node), media_type=prometheus.MEDIA_TYPE)

    return Route("/metrics", metrics)


def _may_read(request: Request, named: Networks, proxies: Networks) -> bool:
    peer, headers = request.client.host if request.client else "", request.headers
    if not any(name.startswith(_PROXY_HEADERS) for name in headers):
        return _among(peer, named) or _is_local(request, peer)
    # What a proxy on this machine passes on comes from loopback too, so only a named origin counts.
    origin, *hops = [*",".join(headers.getlist("x-forwarded-for")).split(","), peer]
    return _among(origin, named) and all(_among(each, named + proxies) for each in hops)


def _is_local(request: Request, peer: str) -> bool:
    """A proxy that adds no header still passes on the site's name, or else it is nginx with HTTP/1.0."""
    host = request.headers.get("host", "").lower()
    is_named_so = host.partition(":")[0] == "localhost" or _is_loopback(host)
    return _is_loopback(peer) and is_named_so and request.scope["http_version"] != "1.0"


def _is_loopback(hop: str) -> bool:
    return (address := address_in(hop)) is not None and address.is_loopback


def _among(hop: str, networks: Networks) -> bool:
    return (address := address_in(hop)) is not None and any(address in each for each in networks)
