"""The files that a tournament leaves: its games, and its standings for a spreadsheet."""

import contextlib
import csv
import io
import zipfile
from collections.abc import AsyncIterator, Sequence

from msgspec.structs import replace

from classique.engine.formats.record import Export
from classique.engine.games import GAMES
from classique.engine.refusals import Conflict, NotFound
from classique.engine.tournaments.book import Book, Game
from classique.lobby.rooms import frames
from classique.lobby.rooms.cache import Rooms
from classique.protocol.tournaments import Row
from classique.server.http.downloads import ZIP, Pipe, joined

_FORMULA_SIGNS = ("=", "+", "-", "@")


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


def games(rooms: Rooms, book: Book, site: str) -> tuple[Export, AsyncIterator[bytes]]:
    """The kind of file and its pieces: one text where the format can hold several games, or else a zip."""
    if not any(game.opened for game in book.games):
        raise Conflict("tournament.no_games", "no game of this tournament has started")
    exports = _exports(rooms, book, site)
    if form := GAMES[book.settings.table.game].collection:
        return form, joined(export async for _, export in exports)
    return ZIP, _zipped(exports)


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
