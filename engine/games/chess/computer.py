"""The computer's chess: a search of its own, and at the upper levels Stockfish where that is installed."""

import chess

from classique.engine.deep_search import DeepSearch
from classique.engine.games.chess import stockfish
from classique.engine.games.chess.tree import ChessTree
from classique.engine.search import DEEPEST, Search
from classique.engine.thinking import Mind, Situation
from classique.protocol.levels import BEGINNER, CLUB, EASY, MASTER, MEDIUM, STRONG

_DEPTH_AND_BLUR = {
    BEGINNER: (1, 1200),
    EASY: (1, 300),
    MEDIUM: (2, 50),
    CLUB: (3, 25),
    STRONG: (DEEPEST, 8),
    MASTER: (DEEPEST, 4),
}
_STOCKFISH_SHARE = {CLUB: 0.25, STRONG: 0.5, MASTER: 1.0}
"""Of the time that there is."""
_CLUB_ELO = 1700


def choose(situation: Situation, mind: Mind) -> str:
    level, chess960 = situation.level, situation.table.variant == "chess960"
    board = chess.Board(situation.view["fen"], chess960=chess960)
    asks = level in _STOCKFISH_SHARE and stockfish.can_play(board, mind)
    if asks and (action := _ask_stockfish(situation, mind)) in situation.legal:
        return str(action)
    seen = {ChessTree(chess.Board(event["view"]["fen"], chess960=chess960)).key() for event in situation.past}
    search = DeepSearch if level == MASTER else Search
    return search(ChessTree(board), mind, seen).choose(*_DEPTH_AND_BLUR[level]).uci()


def _ask_stockfish(situation: Situation, mind: Mind) -> str | None:
    lines = (
        f"setoption name UCI_LimitStrength value {str(situation.level == CLUB).lower()}",
        f"setoption name UCI_Elo value {_CLUB_ELO}",
        *stockfish.set_up(situation),
        f"go movetime {max(1, int(mind.seconds_left() * 1000 * _STOCKFISH_SHARE[situation.level]))}",
    )
    answer = mind.consult(stockfish.PROGRAM, lines, "bestmove ")
    return answer[-1].split()[1] if answer else None
