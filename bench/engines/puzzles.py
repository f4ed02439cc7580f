"""How many chess puzzles the top level solves, from a CSV file with the columns of lichess's database."""

import csv
from argparse import ArgumentParser
from pathlib import Path

from classique.engine.games import GAMES, set_table
from classique.engine.judging.port import Engine
from classique.engine.judging.situation import situation_of
from classique.lobby.thinking.host import LocalHost
from classique.protocol.levels import MASTER

RULES = GAMES["chess"]


def solves(engine: Engine, fen: str, moves: list[str], seconds: float) -> bool:
    """The first of the moves is the opponent's. Any mate is right."""
    state = RULES.start(table := set_table("chess", position=fen), ())
    for number, move in enumerate(moves):
        if number % 2:
            situation = situation_of(RULES, table, state, RULES.wanted(state).seat, ())
            if (chosen := engine.choose(situation, MASTER, seconds)) != move:
                return RULES.apply(state, chosen)[1].text.endswith("#")
        state = RULES.apply(state, move)[0]
    return True


def main(parser: ArgumentParser, arguments: list[str]) -> None:
    parser.add_argument("file", type=Path)
    parser.add_argument("--seconds", type=float, default=0.9)
    wish = parser.parse_args(arguments)
    engine, rows = (
        (host := LocalHost(1)).engine("chess"),
        list(csv.DictReader(wish.file.read_text().splitlines())),
    )
    missed = [
        row["PuzzleId"] for row in rows if not solves(engine, row["FEN"], row["Moves"].split(), wish.seconds)
    ]
    host.close()
    print(f"{len(rows) - len(missed)} of {len(rows)} solved; missed: {' '.join(missed) or 'none'}")
