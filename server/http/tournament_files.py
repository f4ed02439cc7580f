"""A tournament's games as one file."""

import contextlib
import zipfile
from collections.abc import AsyncIterator

from msgspec.structs import replace

from classique.engine.formats.record import Export
from classique.engine.games import GAMES
from classique.engine.refusals import Conflict, NotFound
from classique.engine.tournaments.book import Book, Game
from classique.engine.tournaments.occasions import occasion
from classique.lobby.rooms import frames
from classique.lobby.rooms.cache import Rooms
from classique.lobby.slices import aside
from classique.server.http.downloads import ZIP, Pipe, joined


def games(rooms: Rooms, book: Book, site: str) -> tuple[Export, AsyncIterator[bytes]]:
    """The kind of file and its pieces: one text where the format can hold several games, or else a zip."""
    if book.settings.wooden:
        raise Conflict("wooden.no_moves", "a game at a wooden board has a result, and no moves")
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
                match, log = room.match, room.log.copy()
            record = await aside(len(log), frames.record, room.id, match, log, site)
            record = replace(record, occasion=occasion(book, game, match.was_played))
            yield game, await aside(len(log), match.rules.export, record)


async def _zipped(exports: AsyncIterator[tuple[Game, Export]]) -> AsyncIterator[bytes]:
    with zipfile.ZipFile(pipe := Pipe(), "w", zipfile.ZIP_DEFLATED) as file:
        async for game, export in exports:
            place = game.pairing
            file.writestr(
                f"round-{place.round}-board-{place.board}-{place.room}.{export.extension}", export.text
            )
            yield pipe.take()
    yield pipe.take()
