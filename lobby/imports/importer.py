"""Has a file read in a process of its own, and shelves its games as they come."""

import asyncio
import logging
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec

from classique.engine.refusals import BadRequest, Conflict, Refusal, Unavailable
from classique.lobby.archive.played import Sealed
from classique.lobby.imports import jobs
from classique.lobby.imports.shelves import Shelves
from classique.lobby.players.tokens import Tokens
from classique.lobby.workers import WorkerFailed, Workers
from classique.protocol.imports import ImportedGames, SkippedGame

T = TypeVar("T")
MOST_KEPT = 20_000
_AT_ONCE, _SECONDS = 40, 120
_USUAL_BYTES = 4096
_BYTES_A_WRITE = 2 * 2**20
"""A commit to the archive holds up Redis's own writes to the disk, and so the moves. There should be few."""

log = logging.getLogger(__name__)


class Importer:
    def __init__(self, shelves: Shelves, tokens: Tokens, now: Callable[[], int]) -> None:
        self._shelves, self._tokens, self._now = shelves, tokens, now
        self._workers, self._turn = Workers("classique.lobby.imports.worker"), asyncio.Lock()

    async def close(self) -> None:
        await self._workers.close()

    async def run(
        self, token: str, file: Path, variant: str | None, spend: Callable[[int], None]
    ) -> ImportedGames:
        """`spend` is told the size of new games, counted in usual ones, and may refuse them.

        If it fails part of the way, the games so far are kept, and the same file brings the rest.
        """
        found = await self._ask(jobs.Cut(str(file), variant), jobs.Pieces)
        if found.problem:
            raise BadRequest.of(found.problem)
        owner = (await self._tokens.owner(token)).id
        shelves, at, done = self._shelves, self._now(), ImportedGames([], [])
        salt, room_left = await shelves.salt(owner), MOST_KEPT - await shelves.count(owner)
        new, unwritten = dict[str, Sealed](), 0
        while (first := len(done.rooms) + len(done.skipped)) < len(found.pieces):
            job = jobs.Read(found.pieces[first : first + _AT_ONCE], first, found.variant, owner, salt, at)
            made = await self._ask(job, list[jobs.Made])
            known = await shelves.known([each.copy.id for each in made if isinstance(each, Sealed)])
            for number, each in enumerate(made, first + 1):
                if isinstance(each, SkippedGame):
                    done.skipped.append(each)
                    continue
                try:
                    if each.copy.id not in known and each.copy.id not in new:
                        _admit(each, room_left - len(new), spend)
                        new[each.copy.id], unwritten = each, unwritten + _size(each)
                    done.rooms.append(each.copy.id)
                except Refusal as cause:
                    done.skipped.append(SkippedGame(number, cause.key, str(cause), cause.details))
            if first + len(made) == len(found.pieces) or unwritten >= _BYTES_A_WRITE:
                # An import can outlast its owner's erasure, and nothing would then delete the rest.
                await self._tokens.owner(token)
                await shelves.put([*new.values()])
                room_left, new, unwritten = room_left - len(new), {}, 0
        await shelves.drop_doubles(owner)
        return done

    async def _ask(self, job: jobs.Cut | jobs.Read, answer: type[T]) -> T:
        """Imports take turns, so a small one waits for a large one only a moment at a time."""
        try:
            async with self._turn:
                line = await self._workers.ask(msgspec.json.encode(job), _SECONDS)
        except WorkerFailed as failure:
            log.error("a file could not be read", extra={"how": failure.how, "cause": str(failure)})
            raise Unavailable("import.failed", "the file could not be read to its end; try again") from None
        return msgspec.json.decode(line, type=answer)


def _admit(game: Sealed, room_left: int, spend: Callable[[int], None]) -> None:
    if room_left <= 0:
        raise Conflict("import.shelf_full", "you may keep {most} imported games: delete some", most=MOST_KEPT)
    spend(max(1, _size(game) // _USUAL_BYTES))


def _size(game: Sealed) -> int:
    return len(game.copy.fields["archive"])
