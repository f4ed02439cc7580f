"""The best lines of one position. It is studied in short looks, so that an engine is never held for long."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from msgspec import UNSET

from classique.engine.facts import Moved
from classique.engine.games import GAMES
from classique.engine.judging.findings import Study
from classique.engine.judging.port import Engine, Line
from classique.engine.judging.review import played_through
from classique.engine.judging.situation import Situation
from classique.engine.rules import Rules
from classique.protocol.analysis import BestLine


def study(
    engine: Engine, situation: Situation, dumped: bytes, count: int, look: int, crowding: float
) -> Study:
    """The engine gets only the situation. The state serves to write its lines as players do."""
    rules = GAMES[situation.table.game]
    effort = engine.studies[look]
    ranked = engine.rank(situation, effort._replace(seconds=effort.seconds / crowding), count)
    lines = _written(engine, rules, situation, rules.load(dumped), ranked)
    return Study(list(islice(lines, count)), look + 1 == len(engine.studies))


def _written(
    engine: Engine, rules: Rules[Any], situation: Situation, state: Any, ranked: list[Line]
) -> Iterator[BestLine]:
    """Of several ways to one position, it gives the first."""
    reached = set[bytes]()
    for line in ranked:
        after, fact = rules.apply(state, line.action)
        if (position := rules.dump(after)) in reached:
            continue
        reached.add(position)
        chances = [round(each, 4) for each in engine.chances(situation, line)]
        yield BestLine(
            line.action,
            fact.text if isinstance(fact, Moved) else line.action,
            chances[0],
            [step.text for step in played_through(rules, after, line.then)],
            chances if len(chances) > 2 else UNSET,
            **engine.measures(situation, line),
        )
