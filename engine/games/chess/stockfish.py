"""What is said to Stockfish, and what its answers mean (UCI)."""

import re
from collections.abc import Sequence

import chess

from classique.engine.thinking import Mind, Situation

PROGRAM = "stockfish"
_MATE = 10_000
_LINE = re.compile(r"info depth (\d+) .*?score (cp|mate) (-?\d+) (?!lowerbound|upperbound).*?\bpv (\w+)")


def can_play(board: chess.Board, mind: Mind) -> bool:
    # Stockfish can crash on a position that no game could reach.
    return mind.has(PROGRAM) and board.is_valid()


def set_up(situation: Situation, then: Sequence[str] = ()) -> tuple[str, str]:
    """The commands for the position after the moves `then`, with its past, so that repetitions are seen."""
    first, *later = situation.past or [{"view": situation.view}]
    moves = " ".join((*(event["action"] for event in later), *then))
    return (
        f"setoption name UCI_Chess960 value {str(situation.table.variant == 'chess960').lower()}",
        f"position fen {first['view']['fen']} moves {moves}",
    )


def name_in(said: Sequence[str]) -> str:
    return next((line.removeprefix("id name ") for line in said if line.startswith("id name ")), "Stockfish")


def values_in(said: Sequence[str]) -> dict[str, int]:
    """The first move of each line as it was last told, with its centipawns. A mere bound does not count."""
    lines = {}
    for line in said:
        if found := _LINE.match(line):
            number = re.search(r"multipv (\d+)", line)
            value = int(found[3])
            mate = _MATE if value > 0 else -_MATE
            lines[number and number[1]] = found[4], value if found[2] == "cp" else mate
    return dict(lines.values())
