"""Backgammon, short and long: single games and matches, with the doubling cube and the Crawford rule."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from msgspec.structs import replace

from classique.engine.facts import Dealt, Moved, Play, Rolled, RoundOver
from classique.engine.formats.pasted import Setup, typed
from classique.engine.formats.record import Export, Record
from classique.engine.formats.transcript import Transcript
from classique.engine.games.backgammon import concessions, mat, mat_reader, notation, setups
from classique.engine.games.backgammon.board import CHECKERS, OFF
from classique.engine.games.backgammon.plays import Dice
from classique.engine.games.backgammon.state import LONGEST_MATCH, State
from classique.engine.games.backgammon.variants import LONG, VARIANTS
from classique.engine.refusals import BadRequest, Illegal
from classique.engine.rules import FORCED, Chance, Choice, Rules, Throws, Wanted
from classique.engine.table import Option, Table
from classique.protocol.values import Result, View

_TWO_DICE = Chance((6, 6))
_THROWS = {f"{one + 1}-{other + 1}": (one, other) for one in range(6) for other in range(6)}
_CUBE_ACTIONS = {"cube": ["roll", "double"], "doubled": ["take", "drop"]}

_CUBE_WORDS = {
    **dict.fromkeys(("doubles", "redouble"), "double"),
    **dict.fromkeys(("takes", "accept"), "take"),
    **dict.fromkeys(("drops", "pass", "passes", "reject"), "drop"),
}


class Backgammon(Rules[State]):
    name = "backgammon"
    variants = tuple(VARIANTS)
    rated_apart = (LONG.name,)
    options: ClassVar[Mapping[str, Option]] = {
        "points": Option(range(1, LONGEST_MATCH + 1)),
        "cube": Option((True, False)),
    }
    variant_options: ClassVar[Mapping[str, Mapping[str, Option]]] = {
        LONG.name: {**options, "cube": Option((False, True))}
    }
    position_example = "4HPwATDgc/ABMA 3-1"
    concedable = True
    state_type = State

    def has_chance(self, table: Table) -> bool:
        return True

    def start(self, table: Table, numbers: Sequence[int]) -> State:
        state = _first_game(table.variant, int(table.options["points"]), bool(table.options["cube"]))
        if table.position is None:
            return state
        state = setups.placed(state, setups.stored(table.position))
        return _rolled(state, state.dice) if state.dice else state

    def read_position(self, text: str, table: Table) -> Setup:
        return setups.pasted(text, VARIANTS[table.variant])

    def write_position(self, state: State) -> str:
        return setups.written(setups.standing_of(state))

    def wanted(self, state: State) -> Wanted:
        match state.phase:
            case "move" | "cube":
                return Choice(state.on_roll)
            case "doubled":
                return Choice(1 - state.on_roll)
            case "opening" | "roll":
                return _TWO_DICE
            case "scored" if state.score[state.on_roll] >= state.points:
                return Result((state.on_roll,), "points")
        return FORCED

    def legal(self, state: State) -> list[str]:
        if state.dice is None:
            return list(_CUBE_ACTIONS[state.phase])
        return [notation.write(play) for play in state.laws.legal_plays(state.own, state.other, state.dice)]

    def apply(self, state: State, action: str) -> tuple[State, Moved | None]:
        word = typed(action).lower()
        if state.dice is None:
            return _cube_action(state, _CUBE_WORDS.get(word, word))
        if refusal := _too_late(word):
            raise refusal
        laws = state.laws
        play = notation.read(laws, state.own, state.other, state.dice, action)
        own, other, hits = laws.played(state.own, state.other, play)
        fact = Moved(state.on_roll, notation.write(play), notation.write(play, hits))
        state = replace(state, board=(other, own) if state.on_roll else (own, other))
        return replace(state, phase="won", dice=None) if own[OFF] == CHECKERS else _next_turn(state), fact

    def advance(self, state: State, numbers: Sequence[int]) -> tuple[State, Play]:
        match state.phase:
            case "pass":
                return _next_turn(state), Moved(state.on_roll, "pass", "pass")
            case "won":
                return _scored(state)
            case "scored":
                return _next_game(state), Dealt()
        dice = (numbers[0] + 1, numbers[1] + 1)
        if state.phase == "roll":
            return _rolled(state, dice), Rolled(state.on_roll, dice)
        if dice[0] != dice[1]:
            state = replace(state, on_roll=int(dice[1] > dice[0]), phase="roll")
            if state.laws.plays_opening_throw:
                state = _rolled(state, dice)
        return state, Rolled(None, dice)

    def check_concession(self, state: State, level: int) -> None:
        if level > state.laws.dearest:
            raise BadRequest("backgammon.no_triple", "level: long nardy has no triple, so concede 1 or 2")

    def concede(self, state: State, seat: int, level: int) -> tuple[State, RoundOver]:
        return _won(replace(state, on_roll=1 - seat, dice=None), "conceded", min(level, state.laws.dearest))

    def is_enough(self, state: State, seat: int, level: int) -> bool:
        wins_match = state.score[1 - seat] + level * state.cube >= state.points
        return wins_match or level >= concessions.hoped_for(
            state.laws, state.board[1 - seat], state.board[seat]
        )

    def plain_roll(self, state: State) -> str | None:
        return "roll" if state.phase == "cube" else None

    def throws(self, state: State) -> Throws | None:
        if state.phase == "opening":
            return Throws(None, {name: dice for name, dice in _THROWS.items() if dice[0] != dice[1]})
        if state.phase == "roll":
            return Throws(state.on_roll, {name: dice for name, dice in _THROWS.items() if dice[0] >= dice[1]})
        return None

    def likeness(self, state: State) -> object:
        return state.own, state.other, sorted(state.dice or ())

    def view(self, state: State) -> View:
        return {
            "board": state.board,
            "dice": state.dice,
            "cube": {"value": state.cube, "owner": state.owner},
            "doubled": state.phase == "doubled",
            "score": state.score,
            "crawford": state.crawford,
        }

    def export(self, record: Record) -> Export:
        return Export("mat", "text/plain", mat.write(record))

    def read_export(self, text: str) -> Transcript | None:
        return mat_reader.transcript(self.name, text)


def _rolled(state: State, dice: Dice) -> State:
    return replace(
        state, dice=dice, phase="move" if state.laws.can_move(state.own, state.other, dice) else "pass"
    )


def _next_turn(state: State) -> State:
    seat = 1 - state.on_roll
    return replace(state, on_roll=seat, dice=None, phase="cube" if state.may_double(seat) else "roll")


def _cube_action(state: State, word: str) -> tuple[State, Moved | None]:
    doubler, taker = state.on_roll, 1 - state.on_roll
    match state.phase, word:
        case "cube", "roll":
            return replace(state, phase="roll"), None
        case "cube", "double":
            return replace(state, phase="doubled"), Moved(doubler, word, word)
        case "doubled", "take":
            return replace(state, phase="roll", cube=state.cube * 2, owner=taker), Moved(taker, word, word)
        case "doubled", "drop":
            return replace(state, phase="won"), Moved(taker, word, word)
    if state.phase == "cube":
        raise Illegal("backgammon.roll_first", "roll or double first")
    raise Illegal("backgammon.answer_double", "you are doubled: take or drop")


def _too_late(word: str) -> Illegal | None:
    match word:
        case "roll":
            return Illegal("backgammon.rolled", "the dice are rolled already")
        case "double":
            return Illegal("backgammon.late_double", "you may double only before you roll")
        case "take" | "drop":
            return Illegal("backgammon.no_double", "nobody has doubled")
        case "pass":
            return Illegal("backgammon.must_move", "you can move, so you must")
    return None


def _scored(state: State) -> tuple[State, RoundOver]:
    return (
        _won(state, *state.laws.worth(state.other)) if state.own[OFF] == CHECKERS else _won(state, "drop", 1)
    )


def _won(state: State, reason: str, multiplier: int) -> tuple[State, RoundOver]:
    """By the side on roll."""
    points = state.cube * multiplier
    first, second = state.score
    score = (first, second + points) if state.on_roll else (first + points, second)
    return replace(state, phase="scored", score=score), RoundOver((state.on_roll,), reason, points)


def _first_game(variant: str, points: int, with_cube: bool) -> State:
    start = VARIANTS[variant].start
    return State(points, with_cube, board=(start, start), variant=variant)


def _next_game(state: State) -> State:
    played_already = state.crawford or state.crawford_played
    crawford = state.with_cube and not played_already and state.points - 1 in state.score
    first = _first_game(state.variant, state.points, state.with_cube)
    return replace(first, score=state.score, crawford=crawford, crawford_played=played_already)
