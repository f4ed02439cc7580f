"""Draughts against pydraughts."""

import random
import re

import draughts
from draughts.PDN import PDNReader

from classique.engine.games.draughts import fen
from classique.engine.games.draughts.board import Board
from classique.engine.games.draughts.state import State
from classique.engine.games.draughts.variants import VARIANTS
from classique.protocol.values import TimeControl
from scripts.compare.programs import NAMES, Report
from tests.engine.sitting import Sitting

THEIR_NAMES = {"international": "standard", "giveaway": "russian"}
"""Its own giveaway is on ten squares by ten. Ours has the moves of russian."""


def scattered(chooser: random.Random, name: str) -> State:
    """From a few pieces to a full set, and from no kings to all."""
    variant = VARIANTS[name]
    grid, most = variant.grid, fen.opening(variant).white.bit_count()
    squares = chooser.sample(grid.numbered, 2 * most)
    white, black = sum(squares[: chooser.randint(1, most)]), sum(squares[-chooser.randint(1, most) :])
    share = chooser.choice((0, 0.2, 0.5, 1))
    kings = sum(square for square in squares if chooser.random() < share) & (white | black)
    kings |= white & grid.rows[0] | black & grid.rows[-1]
    state = State.of(name, Board(white, black, kings, chooser.random() < 0.5))
    return scattered(chooser, name) if state.result() else state


def theirs(name: str, position: str) -> draughts.Board:
    return draughts.Board(THEIR_NAMES.get(name, name), position)


def pieces(position: str) -> list[set[str]]:
    return [set(part[1:].split(",")) for part in position.split(":")[1:3]]


def moves(chooser: random.Random, count: int) -> Report:
    for name, variant in VARIANTS.items():
        differences = []
        for _ in range(count):
            state = scattered(chooser, name)
            position = fen.write(variant.grid, state.board)
            ours = {tuple(map(variant.grid.find, re.split("[-x]", each))) for each in state.moves}
            squares = variant.grid.numbered
            if name in ("russian", "brazilian", "giveaway"):
                # It counts these squares from a1, a row at a time.
                squares = [square for row in range(28, -1, -4) for square in squares[row : row + 4]]
            listed = {
                tuple(squares[number - 1] for number in move.steps_move)
                for move in theirs(name, position).legal_moves()
            }
            if ours != listed:
                only = [
                    ["x".join(variant.grid.names[at] for at in path) for path in paths][:3]
                    for paths in (ours - listed, listed - ours)
                ]
                differences.append(f"{position}: only here {only[0]}, only there {only[1]}")
        yield f"Moves of {name} draughts, against pydraughts", differences


def exports(chooser: random.Random, count: int) -> Report:
    for name, variant in VARIANTS.items():
        differences = []
        for number in range(count):
            position = None if number % 2 else fen.write(variant.grid, scattered(chooser, name).board)
            # Its reader doubles the first move after a FEN with Black to move, and takes english for others.
            if position and (position.startswith("B") or name == "english"):
                position = None
            clock = chooser.choice((None, TimeControl(60, 1)))
            sitting = Sitting("draughts", variant=name, names=NAMES, position=position, clock=clock)
            sitting.play_at_random(chooser)
            # It also drops a repeated "1..." from within "11.", and then loses its way.
            (game,) = PDNReader(pdn_text=re.sub(r"[0-9]+\.\.\. ", "", sitting.export())).games
            board = theirs(game.variant, game.tags.get("FEN", "startpos"))
            try:
                for move in game.moves:
                    board.push(draughts.Move(board, pdn_move=move))
            except KeyError:
                differences.append(f"{move} is refused in {board.fen}")
                continue
            names = {re.sub(r"\\(.)", r"\1", game.tags[colour]) for colour in ("White", "Black")}
            if pieces(board.fen) != pieces(sitting.view["fen"]) or NAMES[0] not in names:
                differences.append(f"{sitting.view['fen']} became {board.fen}, from {position}")
        yield f"PDN of {name} draughts, replayed by pydraughts", differences
