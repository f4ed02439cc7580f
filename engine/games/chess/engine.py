"""The engine of chess: Stockfish, which the package ships."""

import math
from collections.abc import Mapping

import chess

from classique.engine.games.chess.material import check_reachable
from classique.engine.games.chess.stockfish import Found, Stockfish, moves_to_mate
from classique.engine.judging.port import ALL, Effort, Host, Level, Line, Posing, Searcher
from classique.engine.judging.situation import Situation
from classique.engine.refusals import BadRequest
from classique.engine.table import Table

_LEAST_NODES, _MOST_LINES, _LONGEST_LINE = 6000, 256, 12


class GameEngine(Searcher):
    name = "Stockfish 19"
    unit = 1 / 0.00368208
    """Centipawns, as lichess has fitted them to its games."""
    levels = (
        Level(Effort(depth=1), ALL, 450),
        Level(Effort(depth=1), ALL, 130),
        Level(Effort(depth=3), 12, 60),
        Level(Effort(depth=5), 6, 32),
        Level(Effort(depth=8), 3, 8),
        Level(Effort(600_000)),
    )
    looks = Effort(16_000), Effort(56_000)
    posing = Posing(0.35, (Effort(30_000), Effort(400_000)), 0.66, 4)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._stockfish = Stockfish(host)

    def thresholds(self, table: Table) -> tuple[float, float, float]:
        """A search this short is often off by 0.03, so a move near either edge gets the middle mark."""
        return 0.05, 0.08, 0.18

    def measures(self, situation: Situation, line: Line) -> Mapping[str, float]:
        whites = -line.value if situation.seat else line.value
        return {"mate": mate} if (mate := moves_to_mate(whites)) else {"pawns": whites / 100}

    def rank(
        self, situation: Situation, effort: Effort, lines: int = 1, also: str | None = None
    ) -> list[Line]:
        """Raises BadRequest for a position that Stockfish cannot take."""
        fen, moves = _position(situation)
        chess960, ends = situation.table.variant == "chess960", self.host.now() + effort.seconds

        def search(count: int, depth: int, nodes: int, more: str = "") -> list[Found]:
            limits = f"depth {depth} nodes {nodes} {more}"
            return self._stockfish.search(fen, moves, chess960, min(count, _MOST_LINES), limits)

        if math.isinf(ends):
            found = search(lines, effort.depth, effort.work)
        else:
            found = search(lines, effort.depth, min(effort.work, _LEAST_NODES))
            if found[-1].depth < effort.depth and (left := int(1000 * (ends - self.host.now()))) > 0:
                longer = search(lines, effort.depth, effort.work, f"movetime {left}")
                found = longer if longer[0].depth >= found[0].depth else found
        if also and all(each.moves[0] != also for each in found):
            found += search(1, max(1, found[0].depth), effort.work // 3, f"searchmoves {also}")
        found.sort(key=lambda each: -each.centipawns)
        return [self.line(each.moves[:_LONGEST_LINE], each.centipawns) for each in found]


def _position(situation: Situation) -> tuple[str, list[str]]:
    """With its past where Stockfish can take that, so that it sees repetitions."""
    try:
        check_reachable(chess.Board(origin := situation.origin["fen"]))
    except BadRequest:
        check_reachable(chess.Board(situation.view["fen"]))
        return situation.view["fen"], []
    return origin, [action for _, action in situation.moves]
