"""The route that takes a file of games."""

import tempfile
from collections.abc import AsyncIterator
from functools import partial
from http import HTTPStatus
from pathlib import Path

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from classique.engine.games import stored_table
from classique.engine.refusals import BadRequest, RateLimited
from classique.lobby.archive.turns import Turns
from classique.protocol.imports import LARGEST_FILE, ImportedGames
from classique.server.http.guards import UPLOAD, source_of
from classique.server.http.members import owner_of, token_of
from classique.server.http.routes import json
from classique.server.site import Site

_FOR_A_TOKEN, _FOR_AN_ADDRESS, _WAIT_SECONDS = 1, 4, 10


def import_route(site: Site) -> Route:
    turns = Turns(_FOR_A_TOKEN, _FOR_AN_ADDRESS)

    async def take(request: Request) -> Response:
        chunks = request.stream()
        try:
            try:
                return json(await run(request, chunks))
            finally:
                # A client that is still sending would see a broken connection, and not why it is refused.
                async for _ in chunks:
                    pass
        except ClientDisconnect:
            return Response(status_code=HTTPStatus.BAD_REQUEST)

    async def run(request: Request, chunks: AsyncIterator[bytes]) -> ImportedGames:
        await owner_of(request, site.node.tokens)
        if variant := request.query_params.get("variant", "").strip().lower() or None:
            stored_table("draughts", variant, None)
        _check_size(int(request.headers.get("Content-Length", 0)))
        async with turns.taken(_WAIT_SECONDS) as in_turn:
            if not in_turn:
                raise RateLimited("import.busy", "wait for your other import to end", _WAIT_SECONDS * 1000)
            with tempfile.NamedTemporaryFile() as file:
                async for chunk in chunks:
                    _check_size(file.tell() + len(chunk))
                    file.write(chunk)
                file.flush()
                spend = partial(source_of(request.scope, site).spend, "imports")
                return await site.node.importer.run(token_of(request), Path(file.name), variant, spend)

    return Route(UPLOAD, take, methods=["POST"])


def _check_size(size: int) -> None:
    if size > LARGEST_FILE:
        most = LARGEST_FILE // 2**20
        raise BadRequest("import.large_file", "a file may have at most {most} MB: zip or split it", most=most)
