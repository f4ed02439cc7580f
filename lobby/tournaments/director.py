"""A tournament's work that is not a commit: pairing, opening boards, and ending games that are in the way.

A tournament that has such work is always due, so every node comes by each second, and the one that gets
the lease does it. The lease only saves effort: all of this is safe to do twice.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from classique.engine.referee.commands import CallOff, Settle
from classique.engine.refusals import NotFound
from classique.engine.tournaments import arbiter, arena, commands, wooden
from classique.engine.tournaments.book import Game
from classique.lobby.redis.leases import lease
from classique.lobby.rooms.cache import Rooms
from classique.lobby.services import Services
from classique.lobby.slices import few_at_a_time
from classique.lobby.tournaments import keys
from classique.lobby.tournaments.boards import Boards
from classique.lobby.tournaments.competition import Competition
from classique.lobby.tournaments.dutch import Dutch

T = TypeVar("T")
R = TypeVar("R")
_WAVE_MS = 900
_FEWEST_AT_ONCE, _MOST_AT_ONCE, _BATCHES = 4, 32, 4


class Director:
    def __init__(self, services: Services, rooms: Rooms, boards: Boards) -> None:
        self._services, self._rooms, self._boards = services, rooms, boards
        self.dutch = Dutch()

    async def work(self, competition: Competition) -> None:
        redis, is_arena = self._services.redis, competition.book.settings.system == "arena"
        async with lease(redis, keys.work_lease(competition.id), _WAVE_MS * is_arena) as held:
            if not held:
                return
            await competition.refresh()
            await self._settle(competition)
            await self._record(competition)
            if is_arena:
                await self._run_arena(competition)
            elif competition.book.state.called:
                await competition.run(await self.dutch.pair(competition.book))
            await self._open(competition, [game for game in competition.book.in_play() if not game.opened])

    async def audit(self, competition: Competition) -> None:
        """Finds the results and the rooms that were lost, as they can be with Redis's last writes."""
        await self._open(competition, await self._collect(competition))

    async def _collect(self, competition: Competition) -> list[Game]:
        """Scores the games that are over, and gives those whose room is missing."""
        games = [game for game in competition.book.in_play() if competition.book.room_of(game)]
        matches = await _each(games, lambda game: self._boards.find(game.pairing.room))
        outcomes = {
            game.pairing.room: await self._boards.outcome(game.pairing.room, match)
            for game, match in zip(games, matches, strict=True)
            if match and match.result
        }
        if outcomes:
            await competition.run(commands.Score(outcomes))
        return [game for game, match in zip(games, matches, strict=True) if match is None]

    async def _run_arena(self, competition: Competition) -> None:
        book, now = competition.book, self._services.heartbeat.now()
        if book.state.status == "playing" and now >= (book.state.closes or 0):
            await self._collect(competition)
            await competition.run(commands.Close())
        elif len(waiting := arena.waiting(book, now)) >= 2:
            attending = await competition.audience.everywhere()
            ready = {
                number for number in book.present() if attending.issuperset(book.entrant(number).players)
            }
            players = [each for number in waiting if number in ready for each in book.entrant(number).players]
            busy = zip(players, await _each(players, self._boards.is_busy), strict=True)
            ready -= {book.numbers[player] for player, is_busy in busy if is_busy}
            await competition.run(commands.PairArena(frozenset(ready)))

    async def _open(self, competition: Competition, games: Sequence[Game]) -> None:
        async def open_one(game: Game) -> tuple[str, ...] | None:
            book = competition.book
            if book.state.ending or game.pairing.room not in book.unfinished:
                return None
            return await self._boards.open(competition.id, book, game)

        tried = zip(games, await _each(games, open_one), strict=True)
        if report := {game.pairing.room: busy for game, busy in tried if busy is not None}:
            await competition.run(commands.Report(report))

    async def _record(self, competition: Competition) -> None:
        """One at a time, so that ratings move in the order of the rounds."""
        if games := wooden.to_record(book := competition.book):
            for game in games:
                await self._boards.record(competition.id, book, game)
            await competition.run(commands.NoteRecorded())

    async def _settle(self, competition: Competition) -> None:
        for game, player in arbiter.to_settle(competition.book):
            with contextlib.suppress(NotFound):
                await self._rooms.run(game.pairing.room, Settle(player))
        for room in arbiter.to_call_off(competition.book, self._services.heartbeat.now()):
            with contextlib.suppress(NotFound):
                await self._rooms.run(room, CallOff())


async def _each(items: Sequence[T], job: Callable[[T], Awaitable[R]]) -> list[R]:
    """A few at a time, so that no move waits behind all of them.

    A backlog gets larger batches, or it would keep growing where Redis is slow to answer.
    """
    at_once = min(max(len(items) // _BATCHES, _FEWEST_AT_ONCE), _MOST_AT_ONCE)
    results: list[R] = []
    for some in few_at_a_time(items, at_once):
        results += await asyncio.gather(*map(job, some))
    return results
