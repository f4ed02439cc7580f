"""The engine of dominoes. It is given only what a seat could know, and plays many deals of the rest out."""

import functools
import operator
from collections.abc import Sequence

import numpy
from numpy.typing import NDArray

from classique.engine.games.dominoes import chances, kozel, playouts
from classique.engine.games.dominoes.knowledge import line_after, ruled_out, tile_of, without
from classique.engine.games.dominoes.playouts import BITS, MOST_DEALS
from classique.engine.judging.compiling import new_memory
from classique.engine.judging.port import Effort, Engine, Host, Level, Line
from classique.engine.judging.situation import Situation
from classique.engine.table import Table

_HABITS = {1: (-1, 2.0), 2: (1, 7.0)}
"""The first levels look only at the tile. One saves its heavy tiles and doubles, and one sheds them."""
_DOUBLE, _CHART_DEALS = 6, 300


class GameEngine(Engine):
    levels = (
        Level(Effort(0)),
        Level(Effort(0)),
        Level(Effort(1)),
        Level(Effort(5)),
        Level(Effort(25)),
        Level(Effort(10_000)),
    )
    looks = Effort(400), Effort(3000)
    studies = Effort(3000, seconds=0.1), Effort(20_000, seconds=0.15)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._memory = new_memory(playouts.MEMORY)
        self._memory["random"] = int(host.whim() * 2**53)

    def rank(
        self, situation: Situation, effort: Effort, lines: int = 1, also: str | None = None
    ) -> list[Line]:
        """It gives every action, as they are all played out together."""
        if situation.legal == ["draw"]:
            return [Line("draw", 0.0, 0.0)]
        side = situation.seat % _sides(situation.table)
        outcomes = self._outcomes(situation, situation.legal, effort, knows_hand=True)
        worths = _chances(situation, outcomes)[..., side]
        means = worths.mean(axis=1)
        errors = (worths - worths[means.argmax()]).std(axis=1) / worths.shape[1] ** 0.5
        ranked = zip(situation.legal, means.tolist(), errors.tolist(), strict=True)
        return sorted(
            (Line(action, mean, mean, (), error) for action, mean, error in ranked),
            key=lambda each: -each.chance,
        )

    def level_at(self, situation: Situation, level: int) -> Level:
        """Without draws, a few deals tell less than the habits below them do."""
        work = self.levels_at(situation.table)[level - 1].effort.work
        return Level(Effort(work + (2 + work // 4) * (not _has_draws(situation.table))))

    def choose(self, situation: Situation, level: int, seconds: float) -> str:
        if level not in _HABITS or situation.legal == ["draw"]:
            return super().choose(situation, level, seconds)
        sign, blur = _HABITS[level]
        tiles = zip(situation.legal, map(tile_of, situation.legal), strict=True)
        lines = [
            Line(action, sign * (one + other + _DOUBLE * (one == other)), 0.0)
            for action, (one, other) in tiles
        ]
        return self.misjudged(lines, blur)

    def thresholds(self, table: Table) -> tuple[float, float, float]:
        """In a long match no move shifts the chances much, so a loss is weighed against a hand's worth."""
        start = chances.table((0,) * _sides(table), int(table.options["points"]))
        won, lost = (float(start[chances.row_of(side, 2 * chances.TYPICAL_HAND), 0]) for side in (0, 1))
        least, middle, most = (each * (won - lost) for each in super().thresholds(table))
        return least, middle, most

    def chances(self, situation: Situation, line: Line) -> Sequence[float]:
        """A line tells only of the mover's side, and of a draw nothing."""
        (outcomes,) = self._outcomes(situation, [line.action], Effort(MOST_DEALS), knows_hand=True)
        by_side = _chances(situation, outcomes).mean(axis=0)
        if line.action != "draw":
            side = situation.seat % len(by_side)
            by_side *= (1 - line.chance) / max(1e-9, 1 - by_side[side])
            by_side[side] = line.chance
        return _by_seat(situation, by_side.tolist())

    def outlook(self, situation: Situation, played: Line) -> Sequence[float] | None:
        """By what a spectator knew, or the chart would jump to and fro between what the seats know."""
        if played.action == "draw":
            return None
        (outcomes,) = self._outcomes(situation, [played.action], Effort(_CHART_DEALS), knows_hand=False)
        return _by_seat(situation, _chances(situation, outcomes).mean(axis=0).tolist())

    def _outcomes(
        self, situation: Situation, actions: Sequence[str], effort: Effort, knows_hand: bool
    ) -> NDArray[numpy.int64]:
        """For each action and deal. Without `knows_hand`, it knows only of the tile that is laid."""
        memory, view, me, ends = (
            self._memory,
            situation.view,
            situation.seat,
            self.host.now() + effort.seconds,
        )
        hands, line = ruled_out(situation), tuple(map(tuple, view["line"]))
        memory["seats"], memory["sides"], memory["on_turn"] = len(hands), _sides(situation.table), me
        memory["draws"] = _has_draws(situation.table)
        memory["kozel"] = situation.table.variant == "kozel"
        memory["blank"] = situation.table.options.get("blank", 0)
        memory["unplayed"] = sum(set(BITS.values())) - sum(BITS[tile] for tile in line)
        memory["held"] = sum(BITS[tile_of(each)] for each in (view["hand"] if knows_hand else actions))
        memory["lacks"][: len(hands)] = [functools.reduce(operator.and_, hand, -1) for hand in hands]
        hands[me] = [] if knows_hand else without(hands[me], actions[0])
        places = [(seat, each) for seat, hand in enumerate(hands) for each in hand]
        memory["places"][: len(places)] = sorted(places, key=lambda place: -place[1].bit_count())
        for index, action in enumerate(actions):
            tile, after = (0, line) if action == "draw" else (BITS[tile_of(action)], line_after(line, action))
            # In one order, so that two actions which leave the same ends have the same outcome.
            memory["actions"][index] = tile, *sorted((after[0][0], after[-1][1]))
        batches = []
        for done in range(0, effort.work, MOST_DEALS):
            deals = playouts.play_out(memory, len(places), len(actions), min(MOST_DEALS, effort.work - done))
            batches.append(memory["outcomes"][: len(actions), :deals].copy())
            if self.host.now() > ends:
                break
        return numpy.hstack(batches)


def _by_seat(situation: Situation, by_side: list[float]) -> list[float]:
    return [by_side[seat % len(by_side)] for seat in range(len(situation.view["counts"]))]


def _has_draws(table: Table) -> bool:
    return table.variant == "draw" or (table.variant == "kozel" and table.options["players"] != 4)


def _sides(table: Table) -> int:
    return 2 if table.options["teams"] else int(table.options["players"])


def _chances(situation: Situation, outcomes: NDArray[numpy.int64]) -> NDArray[numpy.float64]:
    """Each side's expected score after each outcome."""
    table, view = situation.table, situation.view
    score, points = tuple(view["score"][: _sides(table)]), int(table.options["points"])
    if table.variant == "kozel":
        return chances.in_kozel(outcomes, score, points, kozel.penalties_of(table.options, view["carried"]))
    return chances.table(score, points)[outcomes]
