"""Plays the computer's turns.

The node that commits the move before starts on it at once. The room also gets a deadline, so that any
other node takes over if no answer comes. Of two answers, the second is stale.
"""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable, Sequence

from classique.engine.judging import situation
from classique.engine.referee.commands import Act
from classique.engine.referee.match import Match
from classique.engine.refusals import Conflict, Stale
from classique.lobby.rooms.entries import Entry
from classique.lobby.tasks import Tasks
from classique.lobby.thinking.engines import Engines, NoAnswer
from classique.protocol.values import Player

_LONGEST, _SHORTEST = 0.9, 0.35
"""Seconds. A move that came at once would be hard to follow."""
_MOVES_TO_COME = 40


log = logging.getLogger(__name__)


class Computer:
    def __init__(self, tasks: Tasks, engines: Engines, act: Callable[[str, Act], Awaitable[None]]) -> None:
        self._tasks, self._engines, self._act = tasks, engines, act
        self._thinking: set[tuple[str, int]] = set()

    def start_thinking(self, room: str, match: Match, plays: Sequence[Entry]) -> None:
        if (player := match.computer_on_turn) and (room, match.step) not in self._thinking:
            self._thinking.add((room, match.step))
            self._tasks.spawn(self._play(room, match, player, situation_of(match, plays)))

    async def _play(self, room: str, match: Match, player: Player, seen: situation.Situation) -> None:
        seconds = _LONGEST
        if match.clocks:
            seconds = min(seconds, match.clocks.left[seen.seat] / 1000 / _MOVES_TO_COME)
        try:
            pause = asyncio.sleep(min(_SHORTEST, seconds))
            action, _ = await asyncio.gather(self._choose(match, player, seen, seconds), pause)
            with contextlib.suppress(Stale, Conflict):
                await self._act(room, Act(player.id, match.step, action))
        finally:
            self._thinking.discard((room, match.step))

    async def _choose(self, match: Match, player: Player, seen: situation.Situation, seconds: float) -> str:
        if forced := match.rules.forced(match.state):
            return forced
        try:
            return await self._engines.choose(min(match.people.values()), seen, player.computer or 1, seconds)
        except NoAnswer as cause:
            where = {"game": match.table.game, "cause": str(cause)}
            log.warning(
                "the computer has no engine, and plays any move so that the game goes on", extra=where
            )
            return match.rules.stand_in(match.state)


def situation_of(match: Match, plays: Sequence[Entry]) -> situation.Situation:
    """For the seat on turn."""
    assert match.turn is not None
    events = (entry.fields() for entry in reversed(plays))
    return situation.situation_of(match.rules, match.table, match.state, match.turn, events)
