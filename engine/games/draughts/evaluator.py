"""Judges the moves of a game of draughts, in any variant."""

from collections.abc import Mapping

from classique.engine.games.draughts import fen
from classique.engine.games.draughts.board import Move
from classique.engine.games.draughts.state import State
from classique.engine.games.draughts.tree import EndgameTree, distinct, effect
from classique.engine.games.draughts.variants import VARIANTS
from classique.engine.record import Frame
from classique.engine.search_evaluator import SearchEvaluator


class BySearch(SearchEvaluator[State, Move]):
    nodes = 10_000
    slope = 0.011
    """A man ahead expects about 0.78, and two men 0.93."""

    def tree(self, view: Frame) -> EndgameTree:
        variant = VARIANTS[self.table.variant]
        return EndgameTree(variant, fen.read(variant, view["fen"]))

    def moves(self, state: State) -> Mapping[str, Move]:
        searched = {effect(move): move for move in distinct(list(state.moves.values()))}
        return {action: searched[effect(move)] for action, move in state.moves.items()}

    def is_drawn(self, state: State) -> bool:
        return (result := state.result()) is not None and not result.winners
