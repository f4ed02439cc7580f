"""The routes of lichess's API that are served."""

from collections.abc import Awaitable, Callable
from functools import partial

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from classique.protocol import requests
from classique.server.http.downloads import Downloads
from classique.server.http.lichess import challenges, exports, games, users
from classique.server.http.lichess.event_stream import EventStream
from classique.server.http.lichess.game_stream import GameStream
from classique.server.http.lichess.stream import NDJSON, Stream
from classique.server.site import Site

Endpoint = Callable[[Site, Request], Awaitable[Response | Stream]]


def lichess_routes(site: Site, downloads: Downloads) -> list[Route]:
    in_a_game: dict[str, Endpoint] = {
        "GET stream/{id}": partial(_stream, GameStream),
        "POST {id}/move/{move}": games.move,
        "POST {id}/resign": partial(games.plain, requests.Resign),
        "POST {id}/abort": partial(games.plain, requests.Abort),
        "POST {id}/draw/{answer}": partial(games.answer, "draw"),
        "POST {id}/takeback/{answer}": partial(games.answer, "takeback"),
        "POST {id}/claim-victory": partial(games.plain, requests.Claim),
        # As berserk sends it.
        "POST {id}/claim-victory/": partial(games.plain, requests.Claim),
        "POST {id}/berserk": partial(games.plain, requests.Berserk),
        "POST {id}/chat": games.say,
        "GET {id}/chat": games.said,
    }
    served: dict[str, Endpoint] = {
        "GET /api/account": users.account,
        "GET /api/account/playing": users.playing,
        "POST /api/bot/account/upgrade": users.upgrade,
        "GET /api/bot/online": users.bots,
        "GET /api/user/{name}": users.profile,
        "GET /api/users/status": users.status,
        "POST /api/token/test": users.test_tokens,
        "GET /api/stream/event": partial(_stream, EventStream),
        "GET /api/challenge": challenges.listed,
        "POST /api/challenge/ai": challenges.against_computer,
        # Or it would challenge whoever has that name.
        "POST /api/challenge/open": _not_served,
        "POST /api/challenge/{name}": challenges.make,
        "POST /api/challenge/{id}/accept": challenges.accept,
        "POST /api/challenge/{id}/decline": challenges.decline,
        "POST /api/challenge/{id}/cancel": challenges.cancel,
        "POST /api/board/seek": challenges.seek,
        "GET /game/export/{id}": exports.game,
        "GET /api/games/user/{name}": partial(exports.games, downloads),
    }
    for api in ("bot", "board"):
        served |= {line.replace(" ", f" /api/{api}/game/"): each for line, each in in_a_game.items()}
    return [
        Route(line.split()[1], partial(each, site), methods=line.split()[:1]) for line, each in served.items()
    ]


async def _stream(kind: Callable[[Site, Request], Stream], site: Site, request: Request) -> Response | Stream:
    if request.method == "HEAD":
        return Response(media_type=NDJSON)
    return await kind(site, request).opened(request)


async def _not_served(site: Site, request: Request) -> Response:
    raise HTTPException(404)
