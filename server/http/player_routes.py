"""The HTTP routes about accounts: the search, profiles and leaderboards."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from classique.engine.games import RATINGS
from classique.engine.refusals import BadRequest, NotFound, quoted
from classique.lobby.node import Node
from classique.lobby.players import directory
from classique.protocol.routes import Found, Profile, RatingHistory
from classique.server.http.paging import limit_of, offset_of
from classique.server.http.routes import json

_LONGEST_PREFIX = 200


def player_routes(node: Node) -> list[Route]:
    async def search(request: Request) -> Response:
        prefix = directory.as_typed(request.query_params.get("q", ""))
        if not 1 <= len(prefix) <= _LONGEST_PREFIX:
            raise BadRequest("list.bad_search", "q must be the beginning of a name")
        found = await directory.search(node.redis, prefix, limit_of(request))
        return json(Found(await node.people.describe(found)))

    async def profile(request: Request) -> Response:
        player = await node.accounts.named(request.path_params["name"])
        since = (await node.accounts.find(player.name)).since if player.account else None
        return json(Profile(player.id, player.name, since, await node.ratings.of(player.id), player.bot))

    async def history(request: Request) -> Response:
        player = await node.accounts.named(request.path_params["name"])
        return json(RatingHistory(await node.ratings.history(player.id, _game(request))))

    async def leaderboard(request: Request) -> Response:
        return json(await node.ratings.leaders(_game(request), limit_of(request), offset_of(request)))

    return [
        Route("/api/players", search),
        Route("/api/players/{name}", profile),
        Route("/api/players/{name}/ratings/{game}", history),
        Route("/api/leaderboard/{game}", leaderboard),
    ]


def _game(request: Request) -> str:
    if (game := request.path_params["game"]) not in RATINGS:
        raise NotFound("list.unknown_game", "there is no game {text}", text=quoted(game))
    return str(game)
