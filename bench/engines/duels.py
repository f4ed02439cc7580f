"""Games between programs, straight on the rules, and what a series of them shows."""

import json
import math
import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean, stdev
from typing import Any, NamedTuple

from msgspec.structs import asdict

from classique.engine.chance import Luck
from classique.engine.formats.record import Frame, Record
from classique.engine.games import GAMES
from classique.engine.judging.situation import Situation, situation_of
from classique.engine.rules import Chance
from classique.engine.table import Table
from classique.lobby.thinking.host import LocalHost
from classique.protocol.values import Result

Chooser = Callable[[Situation, Sequence[Frame]], str]
"""It is also given the events so far."""


class Duel(NamedTuple):
    record: Record
    actions: list[str]
    states: list[Any]
    """Before each event but the start, and at the end."""

    def score(self, seat: int) -> float:
        assert self.record.result
        return float(seat in winners) if (winners := self.record.result.winners) else 0.5


def new_host(seed: int) -> LocalHost:
    """By the CPU's time, so that a busy machine weakens no level. Stockfish has a clock of its own."""
    return LocalHost(seed, time.process_time)


def at_level(host: LocalHost, level: int, seconds: float = 0.9) -> Chooser:
    return lambda situation, events: host.engine(situation.table.game).choose(situation, level, seconds)


def play(table: Table, seed: int, players: Sequence[Chooser], random_moves: int = 0) -> Duel:
    """The seed gives the luck, and the first `random_moves`."""
    rules, chooser = GAMES[table.game], random.Random(seed)
    luck = Luck(secret := chooser.randbytes(32))
    states = [state := rules.start(table, luck.draw(rules.shuffle(table).bounds))]
    events, actions = [{"kind": "start", "step": 1, "view": rules.view(state)}], list[str]()
    while not isinstance(wanted := rules.wanted(state), Result):
        if isinstance(wanted, Chance):
            state, fact = rules.advance(state, luck.draw(wanted.bounds))
        else:
            if len(legal := rules.legal(state)) == 1 or len(actions) < random_moves:
                actions.append(chooser.choice(legal))
            else:
                situation = situation_of(rules, table, state, wanted.seat, reversed(events))
                actions.append(players[wanted.seat](situation, events))
            state, fact = rules.apply(state, actions[-1])
        if fact:
            events.append(
                {"kind": fact.kind, "step": len(events) + 1, **asdict(fact), "view": rules.view(state)}
            )
            states.append(state)
    return Duel(Record("room", table, (), events, wanted, secret=secret.hex()), actions, states)


def told(scores: Sequence[float]) -> str:
    """The mean with its standard error."""
    return f"{fmean(scores):.1%} ± {stdev(scores) / math.sqrt(len(scores)):.1%} in {len(scores)}"


def counted(scores: Sequence[float]) -> str:
    return f"{told(scores)} (+{scores.count(1)} ={scores.count(0.5)} -{scores.count(0)})"


def kept(path: Path, make: Callable[[], Any]) -> Any:
    """What the file holds, made first if it is not there."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        (partial := path.with_suffix(".part")).write_text(json.dumps(make()))
        partial.rename(path)
    return json.loads(path.read_text())
