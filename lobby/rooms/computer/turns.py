"""Plays the computer's turns.

The node that commits the move before starts on it at once. The room also gets a deadline, so that any
other node takes over if no answer comes. Of two answers, the second is stale.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Sequence

from classique.engine.commands import Act
from classique.engine.match import Match
from classique.engine.record import Frame
from classique.engine.refusals import Conflict, Stale
from classique.engine.thinking import REMEMBERED, Situation
from classique.lobby.rooms.computer.pool import Pool
from classique.lobby.rooms.entries import Entry
from classique.lobby.tasks import Tasks

_LONGEST, _SHORTEST = 0.9, 0.35
"""Seconds. A move that came at once would be hard to follow."""
_MOVES_TO_COME = 40


class Turns:
    def __init__(self, tasks: Tasks, act: Callable[[str, Act], Awaitable[None]]) -> None:
        self._tasks, self._act = tasks, act
        self.pool = Pool()
        self._thinking: set[tuple[str, int]] = set()

    def start_thinking(self, room: str, match: Match, log: Sequence[Entry]) -> None:
        if (player := match.computer_on_turn) and (room, match.step) not in self._thinking:
            self._thinking.add((room, match.step))
            self._tasks.spawn(
                self._play(room, match, player.id, situation_of(match, log, player.computer or 1))
            )

    async def _play(self, room: str, match: Match, player: str, situation: Situation) -> None:
        seconds = _LONGEST
        if match.clocks:
            seconds = min(seconds, match.clocks.left[situation.seat] / 1000 / _MOVES_TO_COME)
        try:
            pause = asyncio.sleep(min(_SHORTEST, seconds))
            action, _ = await asyncio.gather(self._choose(situation, seconds), pause)
            with contextlib.suppress(Stale, Conflict):
                await self._act(room, Act(player, match.step, action))
        finally:
            self._thinking.discard((room, match.step))

    async def _choose(self, situation: Situation, seconds: float) -> str:
        return situation.legal[0] if len(situation.legal) == 1 else await self.pool.choose(situation, seconds)


def situation_of(match: Match, log: Sequence[Entry], level: int) -> Situation:
    """For the seat on turn. `log` must be without the moves that were taken back."""
    seat = match.turn
    assert seat is not None
    past: list[Frame] = []
    for entry in reversed(log):
        if entry.kind in ("start", "deal", "move", "roll"):
            past.append(entry.fields())
        if entry.kind in ("start", "deal") or len(past) == REMEMBERED:
            break
    return Situation(match.table, level, seat, match.view(seat) or {}, match.legal(seat), past[::-1])
