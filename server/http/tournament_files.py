"""A tournament's games as one file."""

import zipfile
from collections.abc import AsyncIterator

from classique.engine.formats.record import Export, Occasion
from classique.engine.games import GAMES
from classique.engine.referee.match import Match
from classique.engine.refusals import Conflict
from classique.engine.tournaments.book import Book, Game
from classique.engine.tournaments.occasions import occasion
from classique.lobby.history.exports import Exports
from classique.server.http.downloads import ZIP, Pipe, joined


def games(source: Exports, book: Book) -> tuple[Export, AsyncIterator[bytes]]:
    """The kind of file and its pieces: one text where the format can hold several games, or else a zip."""
    if book.settings.wooden:
        raise Conflict("wooden.no_moves", "a game at a wooden board has a result, and no moves")
    if not any(game.opened for game in book.games):
        raise Conflict("tournament.no_games", "no game of this tournament has started")
    exports = _exports(source, book)
    if form := GAMES[book.settings.table.game].collection:
        return form, joined(export async for _, export in exports)
    return ZIP, _zipped(exports)


async def _exports(source: Exports, book: Book) -> AsyncIterator[tuple[Game, Export]]:
    opened = {each.pairing.room: each for each in book.games if each.opened}

    async def occasion_of(room: str, match: Match) -> Occasion:
        return occasion(book, opened[room], match.was_played)

    async for file, record in source.of_rooms(list(opened), occasion_of):
        yield opened[record.room], file


async def _zipped(exports: AsyncIterator[tuple[Game, Export]]) -> AsyncIterator[bytes]:
    with zipfile.ZipFile(pipe := Pipe(), "w", zipfile.ZIP_DEFLATED) as file:
        async for game, export in exports:
            place = game.pairing
            file.writestr(
                f"round-{place.round}-board-{place.board}-{place.room}.{export.extension}", export.text
            )
            yield pipe.take()
    yield pipe.take()
