"""Trains a variant's net by self-play: `python -m scripts.train_backgammon VARIANT`.

It starts from random weights. In each round the net plays itself, and then learns to foretell of each board
what it thought of the boards that followed, as in TD(lambda). It is seeded, and writes the variant's file.
"""

import argparse
import math
import time
from collections import deque
from itertools import pairwise
from pathlib import Path

import numba
import numpy

from classique.engine.games.backgammon import net, search
from classique.engine.games.backgammon.board import BAR, CHECKERS, OFF
from classique.engine.games.backgammon.net import ENDINGS, ROW, SIZES, SLOTS, Array
from classique.engine.games.backgammon.variants import LONG, VARIANTS
from classique.engine.judging.compiling import Memory

ROUNDS = {"standard": 1200, "long": 2000}
"""Each takes about a quarter of a second."""
ROUND, KEPT_ROUNDS, PASSES, BATCH = 16_384, 8, 2, 256
"""The boards of a round. Each is learnt from so many times, over the next rounds."""
RATE, TRACE = (2e-3, 1e-5), (0.9, 0.5)
"""At the start and at the end."""
SLIP = 0.05
"""The share of plays that are random, so that it also meets the boards that a review must judge."""


@numba.njit
def self_play(memory: Memory, start: Array, trace: float, seed: int) -> tuple[Array, Array]:
    """Boards, and the endings to learn for each."""
    numpy.random.seed(seed)
    boards, targets = numpy.zeros((ROUND, SLOTS), "i1"), numpy.zeros((ROUND, ENDINGS), "f4")
    thought, over = numpy.zeros((ROUND + 1, ENDINGS), "f4"), numpy.zeros(ROUND, "?")
    for turn in range(ROUND):
        if turn == 0 or over[turn - 1]:
            memory.boards[0] = start
            net.foretell(memory, 0)
            boards[turn] = memory.boards[0]
        memory.boards[0, :ROW], memory.boards[0, ROW:] = boards[turn, ROW:], boards[turn, :ROW]
        one, other = numpy.random.randint(1, 7), numpy.random.randint(1, 7)
        first, last = search.reach(memory, max(one, other), min(one, other))
        played = search.best_of(memory, first, last)
        targets[turn] = memory.endings[::-1]
        if numpy.random.random() < SLIP:
            played = numpy.random.randint(first, last)
            net.foretell(memory, played)
        thought[turn + 1], over[turn] = memory.endings, memory.boards[played, OFF] == CHECKERS
        if turn + 1 < ROUND:
            boards[turn + 1] = memory.boards[played]
    for turn in range(ROUND - 2, -1, -1):
        if not over[turn]:
            targets[turn] += trace * (targets[turn + 1] - thought[turn + 1])[::-1]
    return boards, targets


def layers_of(weights: Array) -> list[Array]:
    """Views of all the weights as a matrix for each layer, whose last row is the bias."""
    shapes = [(before + 1, after) for before, after in pairwise(SIZES)]
    parts = numpy.split(weights, numpy.cumsum([math.prod(shape) for shape in shapes[:-1]]))
    return [part.reshape(shape) for part, shape in zip(parts, shapes, strict=True)]


def gradient(layers: list[Array], boards: Array, targets: Array) -> Array:
    """Of the cross-entropy, in the order of the weights."""
    signals = [net.inputs(boards)]
    for layer in layers[:-1]:
        signals.append(numpy.maximum(signals[-1] @ layer[:-1] + layer[-1], 0))
    scores = signals[-1] @ layers[-1][:-1] + layers[-1][-1]
    odds = numpy.exp((scores - scores.max(1, keepdims=True)).clip(-30))
    error, parts = (odds / odds.sum(1, keepdims=True) - targets) / len(boards), []
    for layer, signal in zip(layers[::-1], signals[::-1], strict=True):
        parts += [error.sum(0), (signal.T @ error).ravel()]
        if layer is not layers[0]:
            error = error @ layer[:-1].T * (signal > 0)
    return numpy.concatenate(parts[::-1])


def train(variant: str, rounds: int, path: Path) -> None:
    random = numpy.random.default_rng(1)
    weights = numpy.concatenate(
        [random.normal(0, before**-0.5, (before + 1) * after) for before, after in pairwise(SIZES)],
        dtype="f4",
    )
    layers, mean, square = layers_of(weights), numpy.zeros_like(weights), numpy.full_like(weights, 1e-4)
    start, kept = numpy.zeros(SLOTS, "i1"), deque[tuple[Array, Array]](maxlen=KEPT_ROUNDS)
    start[: BAR + 1] = start[ROW : ROW + BAR + 1] = VARIANTS[variant].start
    for number in range(rounds):
        left = (1 + math.cos(math.pi * number / rounds)) / 2
        rate, trace = (last + (first - last) * left**2 for first, last in (RATE, TRACE))
        memory = net.loaded(layers, variant == LONG.name)
        kept.append(self_play(memory, start, trace, number))
        boards, targets = map(numpy.concatenate, zip(*kept, strict=True))
        for batch in random.integers(len(boards), size=(PASSES * ROUND // BATCH, BATCH)):
            # Adam. The small terms keep its sums from sinking to numbers that a processor is slow with.
            slope = gradient(layers, boards[batch], targets[batch])
            mean += 0.1 * (slope - mean) + 1e-20
            square += 0.002 * (slope * slope - square) + 1e-20
            weights -= rate * mean / (numpy.sqrt(square) + 1e-7)
        if number % 100 == 0 or number == rounds - 1:
            memory["boards"][0] = start
            search.best_board(memory, 0, 0)
            endings = numpy.array2string(memory["endings"], precision=3, suppress_small=True)
            print(f"round {number}, {time.process_time():.0f} s: from the start {endings}", flush=True)
            numpy.savez_compressed(path, *(layer.astype("f2") for layer in layers))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", choices=ROUNDS)
    parser.add_argument("--rounds", type=int)
    wish = parser.parse_args()
    train(
        wish.variant,
        wish.rounds or ROUNDS[wish.variant],
        Path(net.__file__).with_name("weights") / f"{wish.variant}.npz",
    )
