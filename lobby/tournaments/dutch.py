"""Has a Swiss round paired by FIDE's Dutch system, in a process of low priority."""

import msgspec

from classique.engine.refusals import Unavailable
from classique.engine.tournaments import trf
from classique.engine.tournaments.book import Book
from classique.engine.tournaments.commands import PairSwiss
from classique.lobby.workers import Workers

_TIMEOUT = 120


class Dutch:
    def __init__(self) -> None:
        self.workers = Workers(f"{__package__}.dutch_worker", 1, _TIMEOUT)

    async def pair(self, book: Book) -> PairSwiss:
        """The round that has been called."""
        round = book.state.round + 1
        async with self.workers.free:
            answer = await self.workers.ask(msgspec.json.encode((trf.report(book), round, book.state.called)))
        if not answer:
            raise Unavailable("tournament.pairing_failed", "the round could not be paired; it is tried again")
        return PairSwiss(
            round, book.state.rulings, msgspec.json.decode(answer, type=tuple[tuple[int, ...], ...])
        )
