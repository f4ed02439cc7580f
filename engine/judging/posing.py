"""Makes a puzzle of a position, or finds that it is none. It knows no game by name.

A draft grows by one of the solver's moves at a time, so that an engine can turn to something more urgent
between any two.
"""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from classique.engine.facts import Moved
from classique.engine.formats.record import Record
from classique.engine.games import GAMES
from classique.engine.judging.port import Effort, Engine, Line
from classique.engine.judging.puzzle import Draft, Puzzle, is_as_good, seat_on_turn, wins
from classique.engine.judging.review import Decision, plan
from classique.engine.judging.situation import situation_of
from classique.engine.rules import Choice
from classique.protocol.reviews import DoneReview

MOST_MISTAKES = 12
"""Of one game or match."""
_SCREEN = 0.7
"""The share of the lead that must show at a first look."""
_EASIEST, _A_MOVE, _QUIET, _SACRIFICE = 900, 250, 300, 250
_CLOSEST_CALL = 1700


def drafts(engine: Engine, record: Record, review: DoneReview) -> list[Draft]:
    """The positions around a game's worst mistakes: the chance missed, and the chance given."""
    rules, table, found = GAMES[record.table.game], record.table, dict[str, Draft]()
    if not engine.posing:
        return []
    marked = [each for each in review.moves + review.rolls if each.loss >= engine.posing.lead / 2]
    worst = {each.step for each in sorted(marked, key=lambda each: -each.loss)[:MOST_MISTAKES]}
    last: str | None = None
    for part in (each for each in reversed(plan(record).parts) if isinstance(each, Decision)):
        if part.step in worst:
            places = [(before := rules.load(part.before), last)]
            if rules.negotiable:
                places.append((rules.apply(before, part.action)[0], part.action))
            for state, led in (each for each in places if isinstance(rules.wanted(each[0]), Choice)):
                position, seat = rules.write_position(state), part.situation.seat
                puzzle = Puzzle(table.game, table.variant, position, table.options, last=led)
                known = found.get(position, Draft(puzzle, part.step, ()))
                found[position] = replace(known, seats=tuple({*known.seats, seat}))
        last = part.action if rules.negotiable else None
    return list(found.values())


def pose(engine: Engine, draft: Puzzle) -> Puzzle | None:
    """All the steps at once."""
    while (grown := grow(engine, draft)) and not grown.rating:
        draft = grown
    return grown


def grow(engine: Engine, draft: Puzzle) -> Puzzle | None:
    """One step. The puzzle is finished once it has a rating. None if the position is no puzzle."""
    rules, state, so_far = GAMES[draft.game], draft.state_after(draft.solution), draft.solution
    found = _only_move(engine, draft, state) if isinstance(rules.wanted(state), Choice) else None
    if found is None:
        return _finished(replace(draft, solution=so_far[:-1]), 0) if so_far else None
    best, lead = found
    draft, after = replace(draft, solution=(*so_far, best.action)), rules.apply(state, best.action)[0]
    assert engine.posing
    if engine.posing.most_moves == 1:
        return _finished(draft, lead / engine.posing.lead)
    if not isinstance(rules.wanted(after), Choice):
        return _finished(draft, 0)
    reply = best.then[0] if best.then else _ranked(engine, draft, after, engine.posing.looks[0], 1)[0].action
    return replace(draft, solution=(*draft.solution, reply))


def _only_move(engine: Engine, draft: Puzzle, state: Any) -> tuple[Line, float] | None:
    """The action that a solver must find here, and how far it is ahead."""
    rules, posing, moves = GAMES[draft.game], engine.posing, len(draft.solution) // 2
    legal = rules.legal(state)
    if not posing or not (moves or (len(legal) > 1 and any(map(engine.may_open_puzzle, legal)))):
        return None
    if winning := next((each for each in legal if wins(rules, state, rules.apply(state, each)[0])), None):
        return Line(winning, 0, 1), 1
    if moves and len(legal) == 1:
        return (Line(legal[0], 0, 1), 1) if moves < 2 * posing.most_moves else None
    if moves >= posing.most_moves:
        return None
    second = None
    for effort, share in zip(posing.looks, (_SCREEN, 1), strict=True):
        lines = _ranked(engine, draft, state, effort, 2, second and second.action)
        best = lines[0]
        second = next(
            (each for each in lines if not is_as_good(rules, state, each.action, best.action)), None
        )
        if not second or (lead := engine.loss(best, second)) < share * posing.lead:
            return None
    return (best, lead) if best.chance >= posing.least_chance else None


def _ranked(
    engine: Engine, draft: Puzzle, state: Any, effort: Effort, count: int, also: str | None = None
) -> Sequence[Line]:
    rules = GAMES[draft.game]
    situation = situation_of(rules, draft.table, state, seat_on_turn(rules, state), ())
    return engine.rank(situation, effort, count, also)


def _finished(draft: Puzzle, leads: float) -> Puzzle:
    """A single choice is the harder the closer it is. A line, with `leads` 0, is judged by its moves."""
    if leads:
        return replace(draft, rating=round(_EASIEST + (_CLOSEST_CALL - _EASIEST) / leads))
    rules, state, takes = GAMES[draft.game], draft.state_after(()), []
    choices = 0
    for number, action in enumerate(draft.solution):
        choices += number % 2 == 0 and len(rules.legal(state)) > 1
        state, fact = rules.apply(state, action)
        takes.append(isinstance(fact, Moved) and any(sign in fact.text for sign in "x+#"))
    rating = _EASIEST + _A_MOVE * (choices - 1) + _QUIET * (not takes[0]) + _SACRIFICE * any(takes[1:2])
    return replace(draft, rating=rating)
