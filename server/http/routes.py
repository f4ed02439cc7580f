"""The HTTP routes. They show only what a spectator may see."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from classique.engine.games import GAMES
from classique.engine.table import Option
from classique.lobby.node import Node
from classique.lobby.rooms import frames
from classique.protocol import encode
from classique.protocol.routes import ChoiceOption, GameInfo, GameList, Health, RangeOption
from classique.server.http import prometheus
from classique.server.http.paging import cursor_of, game_of, limit_of


def json(body: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(body), status, {"Cache-Control": "no-store"}, "application/json")


def routes(node: Node) -> list[Route]:
    async def healthz(request: Request) -> Response:
        return json(Health("ok"))

    async def readyz(request: Request) -> Response:
        await node.check_ready()
        return json(Health("ok"))

    async def metrics(request: Request) -> Response:
        return Response(await prometheus.scrape(node), media_type=prometheus.MEDIA_TYPE)

    async def games(request: Request) -> Response:
        described = [
            GameInfo(
                name,
                rules.variants,
                {name: _option(option) for name, option in rules.options.items()},
                rules.position_example,
            )
            for name, rules in GAMES.items()
        ]
        return json(GameList(described))

    async def rooms(request: Request) -> Response:
        page = await node.listings.public("playing", game_of(request), limit_of(request), cursor_of(request))
        return json(page)

    async def snapshot(request: Request) -> Response:
        async with node.rooms.use(request.path_params["id"]) as room:
            await room.refresh()
            frame = frames.snapshot(room.id, room.match, room.log, None)
        # The events in it are msgpack already.
        return json(msgspec.msgpack.decode(encode(frame)))

    async def export(request: Request) -> Response:
        async with node.rooms.use(request.path_params["id"]) as room:
            await room.refresh()
            file = room.match.rules.export(frames.record(room.id, room.match, room.log))
        disposition = f'attachment; filename="classique-{room.id}.{file.extension}"'
        return Response(file.text, headers={"Content-Disposition": disposition}, media_type=file.media_type)

    return [
        Route("/healthz", healthz),
        Route("/readyz", readyz),
        Route("/metrics", metrics),
        Route("/api/games", games),
        Route("/api/rooms", rooms),
        Route("/api/rooms/{id}", snapshot),
        Route("/api/rooms/{id}/export", export),
    ]


def _option(option: Option) -> ChoiceOption | RangeOption:
    if isinstance(option.values, range):
        return RangeOption(option.default, option.values[0], option.values[-1])
    return ChoiceOption(option.default, option.values)
