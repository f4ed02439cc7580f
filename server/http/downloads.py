"""Many games as one file, which is sent as it is made."""

import asyncio
import contextlib
import io
import logging
import time
import zipfile
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager
from typing import IO, Any

from msgspec.structs import replace
from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from classique.engine.formats.record import Export
from classique.engine.games import GAMES
from classique.engine.refusals import Unavailable
from classique.lobby.archive.played import Filter
from classique.lobby.archive.turns import Turns
from classique.lobby.history.exports import Exported, Exports
from classique.lobby.node import Node

MOST_AT_ONCE, FOR_AN_ADDRESS, FOR_A_TOKEN = 256, 8, 4
"""On one worker."""
ZIP = Export("zip", "application/zip", "")
_WAITING_SECONDS = 10
_CHUNK = 64 * 1024

log = logging.getLogger(__name__)


def attachment(name: str, extension: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="classique-{name}.{extension}"'}


class Downloads:
    def __init__(self, node: Node) -> None:
        self.exports = Exports(node.redis, node.history, node.policy.name, node.tournaments.occasion)
        self._slots, self._turns = asyncio.Semaphore(MOST_AT_ONCE), Turns(FOR_A_TOKEN, FOR_AN_ADDRESS)

    def of(self, wanted: Filter) -> Response:
        if wanted.game and (form := GAMES[wanted.game].collection):
            return self.answer(wanted.game, form, joined(each.file async for each in self.exports.of(wanted)))
        return self.answer(wanted.game or "games", ZIP, self._zipped(wanted))

    def answer(self, name: str, form: Export, body: AsyncIterator[bytes]) -> Response:
        """`body` gives at least one piece."""
        headers = attachment(name, form.extension) | {"Cache-Control": "no-store"}
        return _Download(body, headers, form.media_type, self._slot())

    @contextlib.asynccontextmanager
    async def _slot(self) -> AsyncIterator[None]:
        async with self._turns.taken(_WAITING_SECONDS) as in_turn:
            if not in_turn or self._slots.locked():
                raise Unavailable("history.busy", "many downloads are under way; try again in a minute")
            async with self._slots:
                yield

    async def _zipped(self, wanted: Filter) -> AsyncIterator[bytes]:
        """It has one file for each game whose format holds many, and a folder for each of the others."""
        with zipfile.ZipFile(pipe := Pipe(), "w", zipfile.ZIP_DEFLATED) as files:
            for game in [wanted.game] if wanted.game else GAMES:
                with contextlib.ExitStack() as whole:
                    shared: IO[bytes] | None = None
                    async for each in self.exports.of(replace(wanted, game=game)):
                        if GAMES[game].collection:
                            entry = _entry(f"{game}.{each.file.extension}", each)
                            shared = shared or whole.enter_context(files.open(entry, "w"))
                            shared.write(_text(each.file))
                        else:
                            day = time.strftime("%Y-%m-%d", time.gmtime(each.game.ended / 1000))
                            entry = _entry(f"{game}/{day}-{each.game.room}.{each.file.extension}", each)
                            files.writestr(entry, each.file.text)
                        if pipe.written:
                            yield pipe.take()
        yield pipe.take()


class Pipe(io.RawIOBase):
    """What a zip is written to, to be sent a piece at a time."""

    def __init__(self) -> None:
        self.written = bytearray()

    def write(self, data: Any) -> int:
        self.written += (chunk := bytes(data))
        return len(chunk)

    def take(self) -> bytes:
        taken, self.written = bytes(self.written), bytearray()
        return taken


class _Download(StreamingResponse):
    """A failure before the first piece is an error like any other. A later one cuts the connection."""

    def __init__(
        self,
        body: AsyncIterator[bytes],
        headers: dict[str, str],
        media_type: str,
        slot: AbstractAsyncContextManager[None],
    ) -> None:
        super().__init__(body, headers=headers, media_type=media_type)
        self._body, self._slot = body, slot

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with self._slot:
            first = await anext(self._body)
            self.body_iterator = _after(first, self._body if scope["method"] != "HEAD" else None)
            try:
                await super().__call__(scope, receive, send)
            except* Unavailable as causes:
                log.warning("a download was cut off", extra={"cause": str(causes.exceptions[0])})


async def _after(first: bytes, rest: AsyncIterator[bytes] | None) -> AsyncIterator[bytes]:
    yield first
    if rest:
        async for each in rest:
            yield each


async def joined(games: AsyncIterator[Export]) -> AsyncIterator[bytes]:
    piece = b""
    async for each in games:
        if len(piece := piece + _text(each)) >= _CHUNK:
            yield piece
            piece = b""
    yield piece


def _text(file: Export) -> bytes:
    return f"{file.text}\n".encode()


def _entry(name: str, newest: Exported) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name, time.gmtime(newest.game.ended / 1000)[:6])
    entry.compress_type, entry.external_attr = zipfile.ZIP_DEFLATED, 0o644 << 16
    return entry
