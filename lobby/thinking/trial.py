"""A process that answers a game's name with its engine's, once that has chosen a first move."""

import random

from classique.engine.games import GAMES, set_table
from classique.engine.judging.situation import situation_of
from classique.engine.rules import Chance, Choice
from classique.lobby.thinking.host import LocalHost
from classique.lobby.workers import serve


def _try(question: bytes) -> bytes:
    rules, table = GAMES[game := question.decode().strip()], set_table(game)
    state = rules.start(table, _luck(rules.shuffle(table)))
    while isinstance(wanted := rules.wanted(state), Chance):
        state, _ = rules.advance(state, _luck(wanted))
    assert isinstance(wanted, Choice)
    engine = LocalHost().engine(game)
    rules.apply(state, engine.choose(situation_of(rules, table, state, wanted.seat, ()), 1, 1.0))
    return engine.name.encode()


def _luck(chance: Chance) -> list[int]:
    return [random.randrange(bound) for bound in chance.bounds]


if __name__ == "__main__":
    serve(_try)
