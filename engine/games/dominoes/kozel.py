"""Kozel, where it differs from dominoes: who leads, what each side writes down, and who wins."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from classique.engine.facts import RoundOver
from classique.engine.games.dominoes.state import Penalties, State
from classique.engine.games.dominoes.tiles import SET, Tiles, pips, rank
from classique.engine.table import Option
from classique.protocol.values import OptionValue, Result

OPTIONS = {
    "players": Option((2, 3, 4), 4),
    "points": Option(range(251), 101),
    "teams": Option((True, False)),
    "blank": Option((25, 10, 0)),
    "entry": Option((13, 0)),
}
HAND_SIZE = 7
LEADS: Tiles = (
    *((number, number) for number in (1, 2, 3, 4, 5, 6, 0)),
    *sorted((tile for tile in SET if tile[0] != tile[1]), key=rank, reverse=True),
)
"""The first of these that anybody holds leads the first hand."""


def penalties_of(options: Mapping[str, OptionValue], carried: int = 0) -> Penalties:
    return Penalties(int(options["blank"]), int(options["entry"]), carried)


def written(
    penalties: Penalties, score: Sequence[int], held: Sequence[int], out: int | None
) -> tuple[list[int], int]:
    """What each side writes down for the pips that it is left with, and what is carried after that.

    `out` is the side that has gone out, or None in a fish.
    """
    if out is None and held.count(max(held)) > 1:
        return [0] * len(held), penalties.carried + max(held)
    writes = []
    for side, own in enumerate(held):
        due = own + penalties.carried
        has_lost = own == max(held) if out is None else side != out
        writes.append(due if has_lost and (score[side] or due >= penalties.entry) else 0)
    return writes, 0 if any(writes) else penalties.carried


def scored(state: State, penalties: Penalties) -> tuple[State, RoundOver]:
    """The event's `winners` have not lost the hand, and its `points` are all that is written down."""
    sides = 2 if state.teams else len(state.hands)
    counts = [penalties.blank if hand == ((0, 0),) else pips(hand) for hand in state.hands]
    held = [sum(counts[side::sides]) for side in range(sides)]
    # Nobody passes between the last tile and the end of a hand.
    last = (state.turn - 1) % len(state.hands)
    if state.hands[last]:
        out, reason = None, "blocked"
        is_tied = held.count(max(held)) > 1
        winners = () if is_tied else tuple(seat for seat in state.seats if held[seat % sides] < max(held))
    else:
        out, reason, winners = last % sides, "domino", state.side(last)
    writes, carried = written(penalties, state.score, held, out)
    score = tuple(state.score[seat] + writes[seat % sides] for seat in state.seats)
    state = replace(
        state, phase="scored", score=score, starter=last, penalties=replace(penalties, carried=carried)
    )
    return state, RoundOver(winners, reason, sum(writes))


def result(state: State) -> Result | None:
    """Once a hand is scored. All who stayed and have the lowest score win, unless that is everybody."""
    if max(state.score) < state.points:
        return None
    stayed = [seat for seat in state.seats if seat not in state.gone]
    best = tuple(seat for seat in stayed if state.score[seat] == min(state.score[each] for each in stayed))
    return Result(best if len(best) < len(stayed) else (), "points")
