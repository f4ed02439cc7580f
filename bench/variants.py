"""What a move costs a node in each variant, against its game's first: `python -m bench.variants [GAME]`.

A move is the referee's work, the next seat's `legal` list, and packing the events and the match. The variants
take turns in one process and CPU time is counted, so a busy machine does not change the ratios. A node also
pays for sockets and Redis, alike in all variants, so its own ratios are nearer to 1.
"""

import argparse
import random
from collections import Counter
from time import process_time

from classique.engine import referee
from classique.engine.clocks import Moment
from classique.engine.games import GAMES
from classique.engine.referee.commands import Act
from classique.lobby.rooms.entries import Entry
from classique.protocol import encode
from classique.protocol.values import TimeControl
from tests.engine.sitting import Sitting

OPTIONS = {"backgammon": {"points": 5}, "dominoes": {"players": 4, "teams": True, "points": 101}}


def one_game(game: str, variant: str, chooser: random.Random) -> tuple[float, int]:
    """The seconds and the moves of a random game."""
    table = {"variant": variant, "options": OPTIONS.get(game), "clock": TimeControl(600, 2)}
    match, moves = Sitting(game, secret=chooser.randbytes(32), **table).match, 0
    began = process_time()
    while match.turn is not None:
        act = Act(str(match.turn), match.step, chooser.choice(match.legal(match.turn)))
        match, events = referee.run(match, act, Moment(match.at + 1))
        for event in events:
            encode(Entry.of("room", event))
        match.dump()
        moves += 1
    return process_time() - began, moves


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=list(GAMES))
    parser.add_argument("--moves", type=int, default=10_000, help="of each variant")
    wish, chooser = parser.parse_args(), random.Random(1)
    for name in [wish.game] if wish.game else GAMES:
        variants = GAMES[name].variants
        spent, made = dict.fromkeys(variants, 0.0), Counter[str]()
        while made[behind := min(variants, key=made.__getitem__)] < wish.moves:
            seconds, count = one_game(name, behind, chooser)
            spent[behind] += seconds
            made[behind] += count
        costs = [spent[each] / made[each] for each in variants]
        for each, cost in zip(variants, costs, strict=True):
            print(
                f"{f'{name} {each}':26}{cost * 1e6:5.0f} µs a move, {cost / costs[0]:.2f} times {variants[0]}"
            )
