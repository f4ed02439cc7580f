"""The routes of the pictures. One process draws them, one at a time, and the latest are kept."""

import asyncio
import base64
import logging
from collections import OrderedDict

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from classique.engine.games import GAMES
from classique.engine.refusals import NotFound, Unavailable
from classique.lobby.workers import WorkerFailed, Workers
from classique.server.http.guards import source_of
from classique.server.http.members import OpenRoute
from classique.server.http.previews.boards import Board
from classique.server.http.previews.cards import public_match
from classique.server.site import Site

_MOST_KEPT, _MOST_WAITING = 200, 50
_DRAWING_SECONDS = 60

log = logging.getLogger(__name__)


def picture_routes(site: Site) -> list[Route]:
    pictures = _Pictures(site)

    async def of_site(request: Request) -> Response:
        boards = [Board(game, rules.variants[0]) for game, rules in GAMES.items()]
        return await pictures.answer(request, *boards)

    async def of_variant(request: Request) -> Response:
        game, variant = request.path_params["game"], request.path_params["variant"]
        if game not in GAMES or variant not in GAMES[game].variants:
            raise NotFound("route.unknown", "not found")
        return await pictures.answer(request, Board(game, variant))

    async def of_room(request: Request) -> Response:
        if (match := await public_match(site.node, request.path_params["id"])) is None:
            raise NotFound("route.unknown", "not found")
        view = match.view(None) or match.preview()
        return await pictures.answer(request, Board(match.table.game, match.table.variant, view))

    return [
        OpenRoute("/pictures/site.png", of_site),
        Route("/pictures/games/{game}/{variant}.png", of_variant),
        Route("/pictures/rooms/{id}.png", of_room),
    ]


class _Pictures:
    """They are kept by what they show, which has nobody's name."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._painter: Workers | None = None
        self._kept: OrderedDict[bytes, bytes] = OrderedDict()
        self._turn, self._waiting = asyncio.Lock(), 0

    async def answer(self, request: Request, *boards: Board) -> Response:
        question = msgspec.json.encode(boards)
        if question not in self._kept:
            source_of(request.scope, self._site).spend("pictures")
            await self._draw(question)
        self._kept.move_to_end(question)
        headers = {"Cache-Control": "private, max-age=60"}
        return Response(self._kept[question], headers=headers, media_type="image/png")

    async def _draw(self, question: bytes) -> None:
        if self._waiting >= _MOST_WAITING:
            raise _not_drawn()
        if self._painter is None:
            self._painter = Workers("classique.server.http.previews.painter")
            self._site.node.tasks.spawn(_close_at_the_end(self._painter))
        self._waiting += 1
        try:
            async with self._turn:
                if question not in self._kept:
                    self._kept[question] = base64.b64decode(
                        await self._painter.ask(question, _DRAWING_SECONDS)
                    )
                if len(self._kept) > _MOST_KEPT:
                    self._kept.popitem(last=False)
        except WorkerFailed as failure:
            log.warning("a picture could not be drawn", extra={"cause": str(failure)})
            raise _not_drawn() from None
        finally:
            self._waiting -= 1


def _not_drawn() -> Unavailable:
    return Unavailable("picture.not_drawn", "the picture cannot be drawn just now; try again")


async def _close_at_the_end(painter: Workers) -> None:
    try:
        await asyncio.Event().wait()
    finally:
        await painter.close()
