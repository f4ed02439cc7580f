"""How good the chess puzzles are.

`accepts FILE`: how many of lichess's puzzles the generator takes, given the mistake. FILE is a CSV with the
columns of its database.

`stock`: how many of the shipped puzzles have one solution to another Stockfish. That one searches each of the
solver's moves with 5 million nodes, which takes some seconds. A move is the one solution if it is that
program's best, and the second best is behind by a lead. At 0.20 a review would call the second a blunder.
A mate in one needs no search, as any is right.
"""

import csv
import hashlib
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from statistics import correlation

import chess.engine

from bench.engines.duels import kept
from classique.engine.games.chess.engine import GameEngine
from classique.engine.judging.accuracy import expected_score
from classique.engine.judging.posing import pose
from classique.engine.judging.puzzle import Puzzle
from classique.lobby.puzzles import stock
from classique.lobby.thinking.host import LocalHost

_NODES, _MATE = 5_000_000, 10_000
_LEADS = 0.10, 0.20, 0.30, 0.35


def accepts(file: Path) -> None:
    engine, rows = (host := LocalHost(1)).engine("chess"), list(csv.DictReader(file.read_text().splitlines()))
    taken, alike = list[tuple[int, int]](), 0
    for row in rows:
        (board := chess.Board(row["FEN"])).push_uci((moves := row["Moves"].split())[0])
        if puzzle := pose(engine, Puzzle("chess", "standard", board.fen())):
            taken.append((puzzle.rating, int(row["Rating"])))
            board.push_uci(puzzle.solution[0])
            alike += puzzle.solution[0] == moves[1] or board.is_checkmate()
    host.close()
    print(f"{len(taken)} of {len(rows)} accepted, {alike} with the same first move or a mate in one")
    print(f"their ratings correlate with lichess's by {correlation(*zip(*taken, strict=True)):.2f}")


def searched(program: str, board: chess.Board) -> list[tuple[str, int]]:
    """The two best moves, with their centipawns."""
    with chess.engine.SimpleEngine.popen_uci(program) as other:
        other.configure({"Hash": 64})
        lines = other.analyse(board, chess.engine.Limit(nodes=_NODES), multipv=2)
    return [(each["pv"][0].uci(), each["score"].relative.score(mate_score=_MATE)) for each in lines]


def least_lead(puzzle: Puzzle, program: str, folder: Path) -> float:
    """Of the solver's moves, in expected score. It is below 0 if the other program prefers another move."""
    board, leads = chess.Board(puzzle.position), [1.0]
    for number, move in enumerate(puzzle.solution):
        before = board.copy()
        board.push_uci(move)
        if number % 2 == 0 and before.legal_moves.count() > 1 and not board.is_checkmate():
            name = hashlib.sha256(before.fen().encode()).hexdigest()[:16]
            (best, first), (_, second) = kept(folder / f"{name}.json", partial(searched, program, before))
            lead = expected_score(first / GameEngine.unit) - expected_score(second / GameEngine.unit)
            leads.append(lead if best == move else -1)
    return min(leads)


def main(parser: ArgumentParser, arguments: list[str]) -> None:
    parts = parser.add_subparsers(dest="part", required=True)
    parts.add_parser("accepts").add_argument("file", type=Path)
    shipped = parts.add_parser("stock")
    shipped.add_argument("--count", type=int, default=200, help="the first so many")
    shipped.add_argument("--program", default="/usr/games/stockfish")
    shipped.add_argument("--keep", type=Path, required=True, help="a folder for the other's searches")
    wish = parser.parse_args(arguments)
    if wish.part == "accepts":
        return accepts(wish.file)
    puzzles = list(stock.of("chess", "standard").values())[: wish.count]
    leads = [least_lead(each, wish.program, wish.keep) for each in puzzles]
    print(f"of {len(leads)} puzzles, {sum(lead >= 0 for lead in leads)} have only its best moves")
    for least in _LEADS:
        print(f"{sum(lead >= least for lead in leads)} have one solution by a lead of {least:.2f}")
    return None
