"""Writes the page's list of chess openings: `python -m scripts.openings FOLDER`.

FOLDER is a checkout of https://github.com/lichess-org/chess-openings, whose data is CC0.
"""

import argparse
import csv
import json
from collections import defaultdict
from pathlib import Path

import chess

TARGET = Path(__file__).resolve().parents[1] / "web/src/boards/chess/openings.json"


def key_of(board: chess.Board) -> str:
    """FNV-1a of the pieces and the side to move, as `openings.ts` computes it. A FEN is far longer."""
    number = 0xCBF29CE484222325
    for byte in " ".join(board.fen().split()[:2]).encode():
        number = (number ^ byte) * 0x100000001B3 % 2**64
    return f"{number % 2**40:x}"


def main() -> None:
    parser = argparse.ArgumentParser("python -m scripts.openings", description=__doc__)
    parser.add_argument("folder", type=Path)
    keys: dict[str, list[str]] = defaultdict(list)
    for path in sorted(parser.parse_args().folder.glob("[a-e].tsv")):
        for row in csv.DictReader(path.read_text().splitlines(), delimiter="\t"):
            board = chess.Board()
            for word in row["pgn"].split():
                if not word.endswith("."):
                    board.push_san(word)
            keys[f"{row['eco']} {row['name']}"].append(key_of(board))
    names = {name: " ".join(each) for name, each in keys.items()}
    TARGET.write_text(json.dumps(names, indent=2, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main()
