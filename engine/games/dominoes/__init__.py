"""Double-six dominoes, draw, block and kozel, for two to four players with hidden hands."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from msgspec.structs import replace

from classique.engine.facts import Dealt, Moved, Play
from classique.engine.formats.record import Export, Record
from classique.engine.games.dominoes import deals, kozel, notation, scoresheet
from classique.engine.games.dominoes.state import State
from classique.engine.games.dominoes.tiles import NAMES, SHUFFLE, Tiles, laid, names, rank
from classique.engine.refusals import BadRequest
from classique.engine.rules import FORCED, Chance, Choice, Rules, Wanted
from classique.engine.table import Option, Table
from classique.protocol.values import OptionValue, Result, View


class Dominoes(Rules[State]):
    name = "dominoes"
    variants = ("draw", "block", "kozel")
    rated_apart = ("kozel",)
    options: ClassVar[Mapping[str, Option]] = {
        "players": Option((2, 3, 4)),
        "points": Option(range(251)),
        "teams": Option((False, True)),
        "opening": Option(("draw", "keep")),
    }
    variant_options: ClassVar[Mapping[str, Mapping[str, Option]]] = {"kozel": kozel.OPTIONS}
    state_type = State

    def defaults(self, variant: str, chosen: Mapping[str, OptionValue]) -> dict[str, OptionValue]:
        usual = super().defaults(variant, chosen)
        return usual if chosen.get("players", 4) == 4 else usual | {"teams": False}

    def seats(self, table: Table) -> int:
        if table.options["teams"] and table.options["players"] != 4:
            raise BadRequest("dominoes.teams_need_four", "options.teams needs 4 players")
        return int(table.options["players"])

    def shuffle(self, table: Table) -> Chance:
        return Chance(deals.first_bounds(table))

    def start(self, table: Table, numbers: Sequence[int]) -> State:
        return deals.first_deal(table, numbers)

    def wanted(self, state: State) -> Wanted:
        match state.phase:
            case "play":
                return Choice(state.turn)
            case "scored":
                return (kozel.result(state) if state.penalties else state.result()) or Chance(SHUFFLE)
        return FORCED

    def legal(self, state: State) -> list[str]:
        return list(map(notation.write, notation.lays(state))) or ["draw"]

    def apply(self, state: State, action: str) -> tuple[State, Moved]:
        seat, hand = state.turn, state.hands[state.turn]
        if (lay := notation.read(state, action)) is None:
            state = replace(state, hands=_holding(state, (*hand, state.stock[0])), stock=state.stock[1:])
            return state.settled(), Moved(seat, "draw", "draw")
        hands = _holding(state, tuple(tile for tile in hand if tile != lay[0]))
        state = replace(state, hands=hands, line=laid(state.line, *lay))
        return _next_turn(state), Moved(seat, notation.write(lay), NAMES[lay[0]])

    def advance(self, state: State, numbers: Sequence[int]) -> tuple[State, Play]:
        match state.phase:
            case "pass":
                return _next_turn(state), Moved(state.turn, "pass", "pass")
            case "over":
                return kozel.scored(state, state.penalties) if state.penalties else state.scored()
        return deals.next_deal(state, numbers), Dealt()

    def forfeit(self, state: State, seat: int, reason: str) -> State | Result:
        gone = state.gone.union(state.side(seat))
        stayed = tuple(each for each in state.seats if each not in gone)
        return Result(stayed, reason) if stayed == state.side(stayed[0]) else replace(state, gone=gone)

    def side(self, state: State, seat: int) -> tuple[int, ...]:
        return state.side(seat)

    def score(self, state: State, seat: int) -> int:
        return -state.score[seat] if state.penalties else state.score[seat]

    def stand_in(self, state: State) -> str:
        heaviest = max(notation.lays(state), key=lambda lay: rank(lay[0]), default=None)
        return notation.write(heaviest) if heaviest else "draw"

    def forced(self, state: State) -> str | None:
        """Everybody sees that a draw or a last tile leaves no choice. Any other would give a hand away."""
        action = super().forced(state)
        return action if action == "draw" or len(state.hands[state.turn]) == 1 else None

    def view(self, state: State) -> View:
        view: View = {
            "line": state.line,
            "counts": list(map(len, state.hands)),
            "stock": len(state.stock),
            "score": state.score,
        }
        if state.penalties:
            view["carried"] = state.penalties.carried
        if state.phase == "scored":
            view["hands"] = list(map(names, state.hands))
        return view

    def secrets(self, state: State) -> Sequence[View]:
        return [{"hand": names(hand)} for hand in state.hands]

    def dealt(self, state: State) -> View:
        return scoresheet.dealt(state)

    def export(self, record: Record) -> Export:
        return Export("json", "application/json", scoresheet.write(record))


def _holding(state: State, hand: Tiles) -> tuple[Tiles, ...]:
    return (*state.hands[: state.turn], hand, *state.hands[state.turn + 1 :])


def _next_turn(state: State) -> State:
    return replace(state, turn=(state.turn + 1) % len(state.hands)).settled()
