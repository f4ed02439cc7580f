"""Makes the puzzles that a new server has: `python -m scripts.make_puzzles GAME VARIANT COUNT`.

The computer plays itself at a low level, and takes its mistakes back, so that the game stays even. Each bad
mistake that tempts it on the way goes to the generator that a server uses. The puzzles are added to the
variant's file until it has COUNT, so a run can be resumed.
"""

import argparse
import copy
import itertools
import random
from collections.abc import Iterator
from pathlib import Path

import msgspec

from classique.engine.games import GAMES, set_table
from classique.engine.judging.port import ALL, Effort, Engine
from classique.engine.judging.posing import pose
from classique.engine.judging.puzzle import Puzzle
from classique.engine.judging.situation import situation_of
from classique.engine.rules import Chance, Choice
from classique.engine.table import Table
from classique.lobby.thinking.compiled import compiled_engines
from classique.lobby.thinking.host import LocalHost
from classique.protocol.values import Result

STOCK = Path(__file__).parent.parent / "lobby" / "puzzles" / "stock"
_LOOKS = {
    "chess": (Effort(depth=1), Effort(depth=5)),
    "draughts": (Effort(depth=1), Effort(depth=7)),
    "backgammon": (Effort(depth=0), Effort(depth=0)),
}
"""How a weak player sees a position, and the effort that shows up the mistakes."""
_LEVEL, _TEMPTING = 2, 0.12
_MOST_OF_A_GAME, _MOST_ACTIONS, _APART, _DECIDED = 5, 120, 8, 0.4
_MOST_PLAIN = 0.15
"""The share of puzzles of one move in a game that has longer ones, and of choices to roll."""


def mistakes(engine: Engine, table: Table, seed: int) -> Iterator[tuple[int, Puzzle]]:
    """The drafts of one game, each with the number of its action."""
    rules, luck, (glance, look) = GAMES[table.game], random.Random(seed), _LOOKS[table.game]
    state = rules.start(table, list(map(luck.randrange, rules.shuffle(table).bounds)))
    assert engine.posing
    for number in range(_MOST_ACTIONS):
        while isinstance(wanted := rules.wanted(state), Chance):
            state = rules.advance(state, list(map(luck.randrange, wanted.bounds)))[0]
        if isinstance(wanted, Result):
            return
        situation = situation_of(rules, table, state, wanted.seat, ())
        seen, judged = engine.rank(situation, glance, ALL), engine.rank(situation, look, ALL)
        losses = {line.action: engine.loss(judged[0], line) for line in judged}
        if rules.negotiable and abs(judged[0].chance - 0.5) > _DECIDED:
            return
        for action in (line.action for line in seen if engine.loss(seen[0], line) < _TEMPTING):
            posed, last = (rules.apply(state, action)[0], action) if rules.negotiable else (state, None)
            if losses.get(action, 0) >= 0.8 * engine.posing.lead and isinstance(rules.wanted(posed), Choice):
                position = rules.write_position(posed)
                yield number, Puzzle(table.game, table.variant, position, table.options, last=last)
        action = engine.misjudged(seen, engine.levels[_LEVEL - 1].blur)
        is_mistake = losses.get(action, 1) > engine.thresholds(table)[0]
        state = rules.apply(state, judged[0].action if is_mistake else action)[0]


def hasty(engine: Engine) -> Engine:
    """The same engine with very little effort, as most drafts come to nothing that is wanted."""
    assert engine.posing
    look = (first := engine.posing.looks[0])._replace(work=first.work // 3)
    (copied := copy.copy(engine)).posing = engine.posing._replace(looks=(look, look))
    return copied


def fill(engine: Engine, table: Table, count: int) -> None:
    path = STOCK / f"{table.game}-{table.variant}.jsonl"
    path.touch()
    made = {each.position: each for each in msgspec.json.Decoder(Puzzle).decode_lines(path.read_bytes())}

    def is_wanted(puzzle: Puzzle | None) -> bool:
        has_room = sum(each.is_plain for each in made.values()) < _MOST_PLAIN * len(made)
        return puzzle is not None and (has_room or not puzzle.is_plain)

    for seed in itertools.count(1000 * len(made)):
        most, free_from = min(count, len(made) + _MOST_OF_A_GAME), 0
        for number, draft in mistakes(engine, table, seed):
            if len(made) >= most:
                break
            if number < free_from or draft.position in made or not is_wanted(pose(hasty(engine), draft)):
                continue
            if is_wanted(puzzle := pose(engine, draft)):
                made[draft.position], free_from = puzzle, number + _APART
                with path.open("ab") as file:
                    file.write(msgspec.json.encode(puzzle) + b"\n")
        print(f"{path.name}: {len(made)}", flush=True)
        if len(made) >= count:
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=_LOOKS)
    parser.add_argument("variant")
    parser.add_argument("count", type=int)
    wish = parser.parse_args()
    table = set_table(wish.game, wish.variant, {"points": 5} if wish.game == "backgammon" else None)
    with compiled_engines(print):
        host = LocalHost(wish.count)
        try:
            fill(host.engine(wish.game), table, wish.count)
        finally:
            host.close()


if __name__ == "__main__":
    main()
