"""What is said to Stockfish, and what its answers mean (UCI)."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from classique.engine.judging.port import EngineFailed, Host

SCRIPT = "program/stockfish-19-lite-single.js"
"""In this package. The build takes it, and the WebAssembly beside it, from the npm package `stockfish`."""
_MOST, _MATE = 9000, 10_000
_REFUSAL = "info string CRITICAL"
_INFO = re.compile(r"info depth (\d+) .*?multipv (\d+) score (cp|mate) (-?\d+) (\w+bound)?.*?\bpv (.+)")


class Found(NamedTuple):
    moves: list[str]
    centipawns: int
    """A mate is worth more than any other position, and a quicker one a little more."""
    depth: int


class Stockfish:
    def __init__(self, host: Host) -> None:
        self._program = host.run_script(__package__, SCRIPT)

    def search(self, fen: str, moves: Sequence[str], chess960: bool, lines: int, limits: str) -> list[Found]:
        """`limits` follow `go`."""
        commands = (
            f"setoption name UCI_Chess960 value {str(chess960).lower()}",
            f"setoption name MultiPV value {lines}",
            f"position fen {fen} moves {' '.join(moves)}",
            f"go {limits}",
        )
        said = self._program.ask(commands, "bestmove", _REFUSAL)
        if said[-1].startswith(_REFUSAL) or not (found := _last_lines(said)):
            raise EngineFailed(f"Stockfish gave no evaluation, and said: {said[-1]}")
        return found


def _last_lines(said: Sequence[str]) -> list[Found]:
    """A search that is cut short ends on a bound. Its value is the latest news, but its line is a stub."""
    latest: dict[str, Found] = {}
    whole: dict[str, Found] = {}
    for depth, number, kind, score, bound, line in (each.groups() for each in map(_INFO.match, said) if each):
        found = Found(line.split(), _centipawns(kind, int(score)), int(depth) - bool(bound))
        if not bound:
            whole[found.moves[0]] = found
        latest[number] = found._replace(moves=whole.get(found.moves[0], found).moves)
    return list({each.moves[0]: each for each in reversed(latest.values())}.values())[::-1]


def moves_to_mate(centipawns: float) -> int | None:
    """Below 0 for the side that is mated."""
    size = abs(centipawns)
    return round((_MATE - size) / 10 * centipawns / size) if size > _MOST else None


def _centipawns(kind: str, score: int) -> int:
    if kind == "cp":
        return max(-_MOST, min(_MOST, score))
    return (_MATE - 10 * min(abs(score), 30)) * (1 if score > 0 else -1)
