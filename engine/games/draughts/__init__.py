"""Draughts: russian, international, brazilian, english and giveaway."""

from collections.abc import Sequence

from classique.engine.facts import Moved
from classique.engine.formats import tagged
from classique.engine.formats.pasted import Setup
from classique.engine.formats.record import Export, Record
from classique.engine.games.draughts import fen, notation, odds, pdn, setups
from classique.engine.games.draughts.state import State
from classique.engine.games.draughts.variants import VARIANTS
from classique.engine.refusals import BadRequest
from classique.engine.rules import Choice, Rules, Wanted
from classique.engine.table import Table
from classique.protocol.values import View


class Draughts(Rules[State]):
    name = "draughts"
    variants = tuple(VARIANTS)
    rated_apart = ("giveaway",)
    negotiable = True
    collection = Export("pdn", "text/plain", "")
    exported_of_a_move = tagged.OF_A_MOVE
    position_example = "W:W22,27,K30:B7,10-12"
    state_type = State

    def read_position(self, text: str, table: Table) -> Setup:
        return setups.pasted(text)

    def write_position(self, state: State) -> str:
        return fen.write(state.variant.grid, state.board)

    def odds(self, variant: str) -> dict[str, list[str]]:
        return odds.positions(VARIANTS[variant])

    def start(self, table: Table, numbers: Sequence[int]) -> State:
        variant = VARIANTS[table.variant]
        board = fen.opening(variant) if table.position is None else fen.read(variant, table.position)
        state = State.of(table.variant, board)
        if state.result():
            raise BadRequest("position.over", "the game is already over")
        return state

    def wanted(self, state: State) -> Wanted:
        return state.result() or Choice(state.seat)

    def legal(self, state: State) -> list[str]:
        return sorted(state.moves)

    def apply(self, state: State, action: str) -> tuple[State, Moved]:
        written, move = notation.read(state, action)
        return state.after(move), Moved(state.seat, written, written)

    def likeness(self, state: State) -> object:
        return state.board

    def view(self, state: State) -> View:
        return {"fen": self.write_position(state)}

    def export(self, record: Record) -> Export:
        return Export("pdn", "text/plain", pdn.write(record, self.start(record.table, ())))
