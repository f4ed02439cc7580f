"""The files that a tournament leaves: its games, and its standings for a spreadsheet."""

import contextlib
import csv
import io
import zipfile
from collections.abc import AsyncIterator, Sequence

from msgspec.structs import replace
from starlette.responses import Response, StreamingResponse

from classique.engine.record import Export
from classique.engine.refusals import Conflict, NotFound
from classique.engine.tournaments.book import Book, Game
from classique.lobby.rooms import frames
from classique.lobby.rooms.cache import Rooms
from classique.protocol.tournaments import Row
from classique.server.http.downloads import Pipe

_FORMULA_SIGNS = ("=", "+", "-", "@")


def attachment(tournament: str, extension: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="classique-{tournament}.{extension}"'}


def standings(rows: Sequence[Row]) -> str:
    """It begins with a byte order mark, without which Excel does not take it for UTF-8."""
    text, pairs = io.StringIO(), any(row.partner for row in rows)
    writer, tiebreaks = csv.writer(text), list(rows[0].tiebreaks) if rows else []
    writer.writerow(["rank", "name", *["partner"] * pairs, "rating", "points", "games", *tiebreaks])
    for row in rows:
        names = (_as_text(each.name) for each in (row.player, row.partner) if each)
        writer.writerow(
            [row.rank, *names, row.player.rating, row.points, row.played, *row.tiebreaks.values()]
        )
    return "\ufeff" + text.getvalue()


def _as_text(name: str) -> str:
    return f"'{name}" if name.startswith(_FORMULA_SIGNS) else name


async def games(rooms: Rooms, tournament: str, book: Book, site: str) -> Response:
    """In one text where the format can hold several games, and otherwise in a zip."""
    exports = _exports(rooms, book, site)
    if (first := await anext(exports, None)) is None:
        raise Conflict("tournament.no_games", "no game of this tournament has started")

    async def everything() -> AsyncIterator[tuple[Game, Export]]:
        yield first
        async for each in exports:
            yield each

    if (kind := first[1]).extension in ("pgn", "pdn"):
        texts = (f"{export.text}\n" async for _, export in everything())
        return StreamingResponse(
            texts, headers=attachment(tournament, kind.extension), media_type=kind.media_type
        )
    return StreamingResponse(
        _zipped(everything()), headers=attachment(tournament, "zip"), media_type="application/zip"
    )


async def _exports(rooms: Rooms, book: Book, site: str) -> AsyncIterator[tuple[Game, Export]]:
    for game in (each for each in book.games if each.opened):
        with contextlib.suppress(NotFound):
            async with rooms.use(game.pairing.room) as room:
                await room.refresh()
                match, record = room.match, frames.record(room.id, room.match, room.log, site)
            yield (
                game,
                match.rules.export(replace(record, event=book.settings.name, round=game.pairing.round)),
            )


async def _zipped(exports: AsyncIterator[tuple[Game, Export]]) -> AsyncIterator[bytes]:
    with zipfile.ZipFile(pipe := Pipe(), "w", zipfile.ZIP_DEFLATED) as file:
        async for game, export in exports:
            place = game.pairing
            file.writestr(
                f"round-{place.round}-board-{place.board}-{place.room}.{export.extension}", export.text
            )
            yield pipe.take()
    yield pipe.take()
