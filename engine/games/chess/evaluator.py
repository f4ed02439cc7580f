"""Judges the moves of a game of chess: by Stockfish where it is installed, and otherwise by our search."""

from collections.abc import Mapping, Sequence

import chess

from classique.engine.evaluation import Decision, EngineFailed, Evaluator, Verdict
from classique.engine.games.chess import stockfish
from classique.engine.games.chess.position import Position
from classique.engine.games.chess.tree import ChessTree
from classique.engine.record import Frame
from classique.engine.search_evaluator import SearchEvaluator, expected, verdict_of
from classique.engine.table import Table
from classique.engine.thinking import Mind, Situation

_SLOPE = 0.00368208
"""For each centipawn, as lichess has fitted it to its games."""
_FIRST_LINES = 5


def for_game(table: Table, start: Position, mind: Mind) -> Evaluator[Position]:
    return ByStockfish(table, mind) if stockfish.can_play(start.board, mind) else BySearch(table, mind)


class BySearch(SearchEvaluator[Position, chess.Move]):
    nodes, slope = 4000, _SLOPE

    def tree(self, view: Frame) -> ChessTree:
        return ChessTree(chess.Board(view["fen"], chess960=self.table.variant == "chess960"))

    def moves(self, state: Position) -> Mapping[str, chess.Move]:
        return {move.uci(): move for move in state.board.generate_legal_moves()}

    def is_drawn(self, state: Position) -> bool:
        return (result := state.result()) is not None and not result.winners


class ByStockfish(Evaluator[Position]):
    nodes = 80_000

    def __init__(self, table: Table, mind: Mind) -> None:
        super().__init__(table, mind)
        self.name = stockfish.name_in(self._ask(["uci"], "uciok"))
        self._next: dict[str, float] | None = None
        """What was found for the position after the last move, which is the one before this."""

    def judge(self, decision: Decision[Position]) -> Verdict:
        before = self._next or self._scores(decision.situation)
        if result := decision.after.result():
            played = 1.0 if result.winners else 0.5
        else:
            self._next = self._scores(decision.situation, [decision.action])
            played = 1 - max(self._next.values())
        return verdict_of(decision, {**before, decision.action: played})

    def alternatives(self, decision: Decision[Position], verdict: Verdict) -> Mapping[str, float]:
        situation = decision.situation
        scores = self._scores(situation, lines=_FIRST_LINES)
        if max(scores.values()) - min(scores.values()) < self.thresholds[0]:
            scores = self._scores(situation, lines=len(situation.legal))
        return {action: max(scores.values()) - score for action, score in scores.items()}

    def _scores(self, situation: Situation, then: Sequence[str] = (), lines: int = 1) -> dict[str, float]:
        """The expected scores of the best moves, for the side that makes them."""
        commands = (
            f"setoption name MultiPV value {lines}",
            *stockfish.set_up(situation, then),
            f"go nodes {self.nodes}",
        )
        values = stockfish.values_in(self._ask(commands, "bestmove"))
        if not values:
            raise EngineFailed("Stockfish gave no evaluation")
        return {action: expected(value, _SLOPE) for action, value in values.items()}

    def _ask(self, commands: Sequence[str], answer: str) -> list[str]:
        if (said := self.mind.consult(stockfish.PROGRAM, commands, answer)) is None:
            raise EngineFailed("Stockfish has stopped without an answer")
        return said
