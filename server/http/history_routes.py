"""The HTTP routes about a player's finished games, and the filters in their queries."""

import contextlib
import re
from datetime import UTC, date, datetime, time
from typing import TypeVar, get_args

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from classique.engine.refusals import BadRequest, quoted
from classique.lobby.archive.played import Filter
from classique.lobby.history import filters
from classique.lobby.node import Node
from classique.protocol import requests
from classique.protocol.history import Outcome, Tallies
from classique.protocol.routes import RoomPage
from classique.server.http.downloads import Downloads
from classique.server.http.members import owner_of
from classique.server.http.paging import cursor_of, game_of, limit_of
from classique.server.http.routes import json

T = TypeVar("T")
_TRUTHS = {"true": True, "1": True, "false": False, "0": False}
_OUTCOMES: dict[str, Outcome] = {each: each for each in get_args(Outcome)}


def history_routes(node: Node, downloads: Downloads) -> list[Route]:
    history = node.history

    async def public(request: Request) -> Filter:
        player = await node.accounts.named(request.path_params["name"])
        return await filters.checked(node.redis, player.id, _filters_of(request), public=True)

    async def rooms(request: Request) -> Response:
        games, cursor = await history.page(await public(request), limit_of(request), cursor_of(request))
        return json(RoomPage(await history.summaries(games), cursor))

    async def results(request: Request) -> Response:
        return json(Tallies(await history.results(await public(request))))

    async def versus(request: Request) -> Response:
        player = (await node.accounts.named(request.path_params["name"])).id
        rival = await filters.other_than(node.redis, player, request.path_params["other"], "other")
        wanted = Filter(player=player, rival=rival, game=game_of(request), public_or_rated=True)
        return json(await history.score(wanted))

    async def export(request: Request) -> Response:
        return downloads.of(await public(request))

    async def own_export(request: Request) -> Response:
        player = await owner_of(request, node.tokens)
        return downloads.of(await filters.checked(node.redis, player.id, _filters_of(request), public=False))

    return [
        Route("/api/players/{name}/rooms", rooms),
        Route("/api/players/{name}/results", results),
        Route("/api/players/{name}/versus/{other}", versus),
        Route("/api/players/{name}/export", export),
        Route("/api/history/export", own_export),
    ]


def _filters_of(request: Request) -> requests.Filtered:
    given = {name: value.strip() for name, value in request.query_params.items() if value.strip()}
    return requests.Filtered(
        game=game_of(request),
        opponent=given.get("opponent"),
        outcome=_one_of(_OUTCOMES, "outcome", given.get("outcome")),
        rated=_one_of(_TRUTHS, "rated", given.get("rated")),
        since=_time("since", given.get("since"), time.min),
        until=_time("until", given.get("until"), time.max),
        imported=bool(_one_of(_TRUTHS, "imported", given.get("imported"))),
    )


def _one_of(choices: dict[str, T], field: str, text: str | None) -> T | None:
    if text is not None and text.lower() not in choices:
        raise BadRequest(
            "history.bad_choice",
            "{field} must be one of {choices}, and not {text}",
            field=field,
            choices=", ".join(choices),
            text=quoted(text),
        )
    return None if text is None else choices[text.lower()]


def _time(field: str, text: str | None, of_day: time) -> int | None:
    if text is None:
        return None
    if re.fullmatch("[0-9]{1,15}", text):
        return int(text)
    with contextlib.suppress(ValueError):
        return max(0, int(datetime.combine(date.fromisoformat(text), of_day, UTC).timestamp() * 1000))
    raise BadRequest(
        "history.bad_time",
        "{field} must be a time in milliseconds or a day such as 2026-03-31, and not {text}",
        field=field,
        text=quoted(text),
    )
