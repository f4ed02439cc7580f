"""Whether the blunders of a chess review are mistakes or worse to another Stockfish, and the other way round.

That one searches 2 million nodes of each position, which takes minutes a game. Its mistakes lose 0.10
and its blunders 0.15, as on lichess.
"""

import hashlib
import time
from argparse import ArgumentParser
from collections import Counter
from functools import partial
from itertools import pairwise
from pathlib import Path

import chess.engine
import chess.pgn

from bench.engines.duels import kept
from classique.engine.judging.review import review
from classique.lobby.rooms import frames
from classique.lobby.thinking.host import LocalHost
from tests.engine.sitting import Sitting

_NODES, _MATE = 2_000_000, 10_000
_MISTAKE, _BLUNDER = 0.10, 0.15


def searched(program: str, moves: list[str]) -> list[tuple[str | None, int]]:
    """The best move and the centipawns of each position."""
    board, found = chess.Board(), []
    with chess.engine.SimpleEngine.popen_uci(program) as other:
        other.configure({"Hash": 128})
        for move in (*moves, None):
            info = other.analyse(board, chess.engine.Limit(nodes=_NODES))
            found.append(
                (
                    info["pv"][0].uci() if info.get("pv") else None,
                    info["score"].relative.score(mate_score=_MATE),
                )
            )
            if move:
                board.push_uci(move)
    return found


def main(parser: ArgumentParser, arguments: list[str]) -> None:
    parser.add_argument("file", type=Path, help="a PGN of games from the usual start")
    parser.add_argument("--program", default="/usr/games/stockfish")
    parser.add_argument("--keep", type=Path, required=True, help="a folder for the other's searches")
    wish = parser.parse_args(arguments)
    engine, counts = (host := LocalHost(0)).engine("chess"), Counter[str]()
    with wish.file.open() as file:
        games = [
            [move.uci() for move in game.mainline_moves()]
            for game in iter(partial(chess.pgn.read_game, file), None)
        ]
    for moves in games:
        name = hashlib.sha256(" ".join(moves).encode()).hexdigest()[:16]
        theirs = kept(wish.keep / f"{name}.json", partial(searched, wish.program, moves))
        (sitting := Sitting("chess")).play(*moves)
        began = time.perf_counter()
        ours = review(engine, frames.record("room", sitting.match, sitting.log)).moves
        counts["ms"] += round(1000 * (time.perf_counter() - began))
        for move, ((best, before), (_, after)) in zip(ours, pairwise(theirs), strict=True):
            loss = (move.action != best) * (
                engine.line([""], before).chance - engine.line([""], -after).chance
            )
            counts["moves"] += 1
            counts["our blunders"] += move.mark == "blunder"
            counts["of which mistakes or worse to it"] += move.mark == "blunder" and loss >= _MISTAKE
            counts["its blunders"] += loss >= _BLUNDER
            counts["of which mistakes or worse to us"] += loss >= _BLUNDER and move.mark in (
                "mistake",
                "blunder",
            )
            counts["and of which lose 0.10 to us"] += loss >= _BLUNDER and move.loss >= _MISTAKE
            counts["our losses of 0.15"] += move.loss >= _BLUNDER
            counts["of which lose 0.10 to it"] += move.loss >= _BLUNDER and loss >= _MISTAKE
            # It sees a mate for one side both before and after the move.
            mating = min(abs(before), abs(after)) > _MATE / 2 and before * after < 0
            counts["moves of forced mates"] += mating
            counts["of which marked"] += mating and bool(move.mark)
    host.close()
    print(f"{len(games)} games:", ", ".join(f"{count} {name}" for name, count in counts.items()))
