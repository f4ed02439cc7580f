"""Has a Swiss round paired by FIDE's Dutch system, in a process of low priority."""

import asyncio
import logging

import msgspec

from classique.engine.refusals import Unavailable
from classique.engine.tournaments import swiss, trf
from classique.engine.tournaments.book import Book
from classique.engine.tournaments.commands import PairSwiss
from classique.lobby.workers import WorkerFailed, Workers

_TIMEOUT = 120

log = logging.getLogger(__name__)


class Dutch:
    def __init__(self) -> None:
        self.workers = Workers(f"{__package__}.dutch_worker")
        self._free = asyncio.Lock()

    async def pair(self, book: Book) -> PairSwiss:
        """The round that has been called."""
        round = book.state.round + 1
        question = msgspec.json.encode((trf.report(book), round, swiss.called(book)))
        try:
            async with self._free:
                answer = await self.workers.ask(question, _TIMEOUT)
        except WorkerFailed as failure:
            log.warning(
                "the process that pairs has failed", extra={"how": failure.how, "cause": str(failure)}
            )
            raise Unavailable(
                "tournament.pairing_failed", "the round could not be paired; it is tried again"
            ) from None
        boards, irregular, fault = msgspec.json.decode(
            answer, type=tuple[tuple[tuple[int, ...], ...], bool, str]
        )
        if fault:
            log.error("Gacrux could not pair a round", extra={"cause": fault})
        return PairSwiss(round, book.state.rulings, boards, irregular)
