"""The HTTP routes about accounts: profiles, past games and leaderboards."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from classique.engine.games import GAMES
from classique.engine.refusals import NotFound, quoted
from classique.lobby.node import Lobby
from classique.server.paging import cursor_of, game_of, limit_of, offset_of
from classique.server.routes import json


def player_routes(lobby: Lobby) -> list[Route]:
    async def profile(request: Request) -> Response:
        account = await lobby.accounts.find(request.path_params["name"])
        ratings = await lobby.ratings.of(account.id)
        return json({"id": account.id, "name": account.name, "since": account.since, "ratings": ratings})

    async def past_games(request: Request) -> Response:
        account = await lobby.accounts.find(request.path_params["name"])
        found, cursor = await lobby.listings.finished(
            account.id, game_of(request), limit_of(request), cursor_of(request)
        )
        return json({"rooms": found, "cursor": cursor})

    async def history(request: Request) -> Response:
        account = await lobby.accounts.find(request.path_params["name"])
        return json({"history": await lobby.ratings.history(account.id, _game(request))})

    async def leaderboard(request: Request) -> Response:
        players, onward = await lobby.ratings.leaders(_game(request), limit_of(request), offset_of(request))
        return json({"players": players, "cursor": onward and str(onward)})

    return [
        Route("/api/players/{name}", profile),
        Route("/api/players/{name}/rooms", past_games),
        Route("/api/players/{name}/ratings/{game}", history),
        Route("/api/leaderboard/{game}", leaderboard),
    ]


def _game(request: Request) -> str:
    if (game := request.path_params["game"]) not in GAMES:
        raise NotFound("list.unknown_game", "there is no game {text}", text=quoted(game))
    return str(game)
