"""The HTTP routes. They show only what a spectator may see."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from classique.engine.formats.record import Occasion
from classique.engine.games import GAMES
from classique.engine.referee.match import Match
from classique.engine.refusals import Conflict
from classique.engine.table import Option
from classique.lobby.node import Node
from classique.lobby.reviews import stored
from classique.lobby.rooms import frames
from classique.lobby.rooms.entries import Entry
from classique.protocol import encode
from classique.protocol.levels import LEVELS
from classique.protocol.routes import ChoiceOption, GameInfo, GameList, Health, RangeOption
from classique.server.http.downloads import attachment
from classique.server.http.members import OpenRoute
from classique.server.http.paging import cursor_of, flag_of, game_of, limit_of
from classique.server.http.recent import RecentAnswers
from classique.server.site import Site

_REVIEW_BYTES_A_MOVE = 50


def json(body: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(body), status, {"Cache-Control": "no-store"}, "application/json")


def health_routes(site: Site) -> list[Route]:
    async def healthz(request: Request) -> Response:
        return json(Health("ok"))

    async def readyz(request: Request) -> Response:
        await site.node.check_ready()
        await site.restore.check()
        return json(Health("ok"))

    return [OpenRoute("/healthz", healthz), OpenRoute("/readyz", readyz)]


def room_routes(node: Node) -> list[Route]:
    recent, site = RecentAnswers(), node.policy.name

    async def games(request: Request) -> Response:
        described = [
            GameInfo(
                name,
                rules.variants,
                _options(rules.options),
                rules.position_example,
                {variant: odds for variant in rules.variants if (odds := rules.odds(variant))},
                {variant: _options(options) for variant, options in rules.variant_options.items()},
            )
            for name, rules in GAMES.items()
        ]
        return json(GameList(described, LEVELS))

    async def rooms(request: Request) -> Response:
        page = await node.listings.public("playing", game_of(request), limit_of(request), cursor_of(request))
        return json(page)

    async def snapshot(request: Request) -> Response:
        async with node.rooms.use(request.path_params["id"]) as room:
            await room.refresh()
            make = partial(_snapshot, room.id, room.match, room.log.copy())
            return await recent.answer(request, room.head, len(room.log), make)

    async def game_in(request: Request) -> str:
        async with node.rooms.use(request.path_params["id"]) as room:
            await room.refresh()
            return room.match.table.game

    async def review(request: Request) -> Response:
        found = await node.reviewer.status(request.path_params["id"], await game_in(request))
        if not isinstance(found, bytes):
            return json(found)
        moves = len(found) // _REVIEW_BYTES_A_MOVE
        return await recent.answer(request, hash(found), moves, lambda: json(Raw(stored.as_json(found))))

    async def export(request: Request) -> Response:
        async with node.rooms.use(request.path_params["id"]) as room:
            await room.refresh()
            review = None
            if flag_of(request, "review") and not (review := await node.reviewer.stored(room.id)):
                raise Conflict("review.not_done", "the game has no finished review; ask for one first")
            occasion = await node.tournaments.occasion(room.id, room.match)
            version = room.head, hash(review), occasion
            make = partial(_export, site, room.id, room.match, room.log.copy(), review, occasion)
            return await recent.answer(request, version, len(room.log), make)

    return [
        Route("/api/games", games),
        Route("/api/rooms", rooms),
        Route("/api/rooms/{id}", snapshot),
        Route("/api/rooms/{id}/export", export),
        Route("/api/rooms/{id}/review", review),
    ]


def _snapshot(room: str, match: Match, log: list[Entry]) -> Response:
    # The events in it are msgpack already.
    made = frames.snapshot(room, match, log, None)
    events: dict[str, Any] = {
        name: [Raw(msgspec.json.encode(msgspec.msgpack.decode(each))) for each in getattr(made, name)]
        for name in ("moves", "rounds")
    }
    return json(msgspec.msgpack.decode(encode(replace(made, moves=[], rounds=[]))) | events)


def _export(
    site: str, room: str, match: Match, log: list[Entry], review: bytes | None, occasion: Occasion | None
) -> Response:
    record = replace(frames.record(room, match, log, site), occasion=occasion)
    file = match.rules.export(replace(record, review=stored.unpack(review)) if review else record)
    return Response(file.text, headers=attachment(room, file.extension), media_type=file.media_type)


def _options(options: Mapping[str, Option]) -> dict[str, ChoiceOption | RangeOption]:
    return {
        name: RangeOption(each.default, each.values[0], each.values[-1])
        if isinstance(each.values, range)
        else ChoiceOption(each.default, each.values)
        for name, each in options.items()
    }
