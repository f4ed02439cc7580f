"""Fits the weights of the draughts evaluation by self-play: `python -m scripts.tune_draughts VARIANT`.

It starts from nothing but the worth of a man and a king, and in giveaway from nothing at all. In each
generation the search plays itself from random openings. The weights are then fitted to the quiet positions of
the latest generations, so that they foretell a mix of the game's result and of what the search saw. It is
seeded, and writes the variant's file.
"""

import argparse
import math
from pathlib import Path
from typing import Any

import numba
import numpy

from classique.engine.games.draughts import engine, evaluation, fen, generator, search
from classique.engine.games.draughts.evaluation import COUNTED, UNIT, WEIGHTS
from classique.engine.games.draughts.generator import RECORD, TAKEN
from classique.engine.games.draughts.memory import (
    ENDLESS,
    PAST,
    WON,
    key_of,
    laws_in,
    list_moves,
    made,
    mark_of,
    plies_left,
)
from classique.engine.games.draughts.variants import VARIANTS
from classique.engine.judging.compiling import Memory

Array = numpy.ndarray[Any, Any]
GENERATIONS = [(200_000, 3), (500_000, 3), (1_000_000, 3), (1_500_000, 4), (2_000_000, 4)]
"""How many positions each keeps, and the depth of its search."""
KEPT_GENERATIONS, EPOCHS = 3, 3
RESULT_SHARE = 0.5
OPENING_PLIES, LONGEST_GAME, SLIP = 10, 300, 0.04
"""SLIP is the share of later moves that are random, so that it also meets positions that good play avoids."""


@numba.njit
def play(
    memory: Memory, start: tuple[int, int, int], depth: int, boards: Array, targets: Array, count: int
) -> int:
    """One game. Its quiet positions are written from `count` on, and it gives their new number."""
    (own, other, side), kings, result = start, 0, 0.5
    first, opening = count, numpy.random.randint(2, OPENING_PLIES + 1)
    memory.keys[:], memory.most_nodes = 0, 2**62
    for ply in range(LONGEST_GAME):
        end = list_moves(memory, own, other, kings, side == 1, 0)
        if not end:
            result = 1.0 if (memory.stuck > 0) == (side == 1) else 0.0
            break
        if kings and plies_left(memory, 0) <= 0:
            break
        move = RECORD * numpy.random.randint(end // RECORD)
        if ply < opening or numpy.random.random() < SLIP:
            # The result no longer tells of the positions before, so they keep the search's value alone.
            first = count if end > RECORD else first
        elif end > RECORD:
            memory.age, value = (memory.age + 1) % 2**20, 0
            for plies in range(1, depth + 1):
                value = search.search(memory, own, other, kings, side, plies, -ENDLESS, ENDLESS, 0, end)
            if abs(value) > WON:
                result = 1.0 if (value > 0) == (side == 1) else 0.0
                break
            move = 0
            while mark_of(memory, move) != memory.lines[0, 0]:
                move += RECORD
            if (
                not memory.stack[move + TAKEN]
                and is_quiet(memory, own, other, kings, side)
                and count < len(boards)
            ):
                boards[count], targets[count] = (own, other, kings, side), 1 / (1 + math.exp(-value / UNIT))
                count += 1
        other, own, kings = made(memory, move, own, other, kings, 0)
        side, memory.counts[0] = 1 - side, memory.counts[1]
        memory.keys[:PAST] = memory.keys[1 : PAST + 1].copy()
        memory.keys[PAST] = key_of(own, other, kings, side)
    for index in range(first, count):
        targets[index] += RESULT_SHARE * ((result if boards[index, 3] else 1 - result) - targets[index])
    return count


@numba.njit
def is_quiet(memory: Memory, own: int, other: int, kings: int, side: int) -> bool:
    laws = laws_in(memory)
    return not generator.capturers(laws, other, kings, own, laws.squares & ~(own | other), side == 0)


@numba.njit
def fit(memory: Memory, weights: Array, squares: Array, boards: Array, targets: Array, rate: float) -> float:
    """One pass of AdaGrad over a logistic loss. It gives the mean squared error."""
    laws, total = laws_in(memory), 0.0
    for index in numpy.random.permutation(len(boards)):
        own, other, kings, side = boards[index]
        count = evaluation.features(memory, laws, own, other, kings, side == 1)
        early, odds = evaluation.fullness(laws, own | other) / 256, 0.0
        for weight, times in memory.features[:count]:
            odds += times * (early * weights[weight, 0] + (1 - early) * weights[weight, 1])
        error = 1 / (1 + math.exp(-odds)) - targets[index]
        total += error * error
        for weight, times in memory.features[:count]:
            for phase, share in enumerate((early, 1 - early)):
                slope = error * times * share
                squares[weight, phase] += slope * slope
                weights[weight, phase] -= rate * slope / math.sqrt(squares[weight, phase])
    return total / len(boards)


@numba.njit
def seed(number: int) -> None:
    numpy.random.seed(number)


def tune(name: str) -> None:
    variant, memory = VARIANTS[name], engine.memory_for(name, tuned=False)
    board = fen.opening(variant)
    start = board.own, board.other, int(board.white_to_move)
    weights, played = numpy.zeros((WEIGHTS, 2)), list[tuple[Array, Array]]()
    weights[COUNTED][:2] = 0 if variant.gives_away else [[1], [2]]
    seed(1)
    for generation, (size, depth) in enumerate(GENERATIONS, 1):
        memory["weights"], memory["table"] = numpy.rint(weights * UNIT), 0
        boards, targets, count, games = numpy.zeros((size, 4), numpy.int64), numpy.zeros(size), 0, 0
        while count < size:
            count, games = play(memory, start, depth, boards, targets, count), games + 1
        played = [*played, (boards, targets)][-KEPT_GENERATIONS:]
        boards, targets = (numpy.concatenate(each) for each in zip(*played, strict=True))
        # A first sum of squares keeps a weight that is seldom met close to what it was.
        squares = numpy.full((WEIGHTS, 2), 1.0)
        errors = [
            fit(memory, weights, squares, boards, targets, 0.1 / (1 + epoch)) for epoch in range(EPOCHS)
        ]
        print(f"{name}, generation {generation}: {games} games, squared error {errors[-1]:.5f}", flush=True)
    path = Path(engine.__file__).with_name("weights") / f"{name}.npz"
    numpy.savez_compressed(path, weights=numpy.rint(weights * UNIT).astype(numpy.int16))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="+", choices=list(VARIANTS))
    for each in parser.parse_args().variants:
        tune(each)
