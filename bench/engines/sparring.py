"""The top level of draughts against dame-rs, or against the last release's, with the same time for each move.

Two games in a row have the same four random first moves, with the seats changed. dame-rs is in the extra
`compare`. It also says how many nodes a second the search has done.
"""

import contextlib
import subprocess
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from bench.engines.duels import Chooser, counted, new_host, play
from classique.engine.formats.record import Frame
from classique.engine.games import GAMES, set_table
from classique.engine.games.draughts.engine import mark_of
from classique.engine.games.draughts.state import State
from classique.engine.judging.port import Effort
from classique.engine.judging.situation import Situation
from tests.rig.release import Release

_RELEASED_MASTER = """
import sys, time, msgspec
from classique.engine.thinking import Situation
from classique.lobby.rooms.computer.worker import Thinker
thinker = Thinker(seed=1, clock=time.process_time)
for line in sys.stdin:
    print(thinker.choose(*msgspec.json.decode(line, type=tuple[Situation, float])), flush=True)
"""


@contextlib.contextmanager
def release(seconds: float) -> Iterator[Chooser]:
    def choose(situation: Situation, events: Sequence[Frame]) -> str:
        asked = msgspec.structs.asdict(situation) | {"level": 6, "past": events[-60:]}
        print(msgspec.json.encode((asked, seconds)).decode(), file=master.stdin, flush=True)
        return master.stdout.readline().strip()

    with tempfile.TemporaryDirectory() as folder:
        command, pipe = [*Release(Path(folder)).python, "-c", _RELEASED_MASTER], subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as master:
            yield choose


@contextlib.contextmanager
def dame_rs(seconds: float) -> Iterator[Chooser]:
    import dame

    def ours(state: State, action: str) -> set[str]:
        mark = mark_of(state.moves[action])
        return {name for square, name in state.variant.grid.names.items() if square & mark}

    def theirs(move: "dame.Move") -> set[str]:
        return set(map(str, (move.from_square, move.to_square, *move.captured)))

    def choose(situation: Situation, events: Sequence[Frame]) -> str:
        board, state = dame.Board(), rules.start(situation.table, ())
        for action in (event["action"] for event in events[1:]):
            board.push(next(move for move in board.legal_moves if theirs(move) == ours(state, action)))
            state = rules.apply(state, action)[0]
        best = theirs(engine.search(board, time=seconds).best_move)
        return next(action for action in situation.legal if ours(state, action) == best)

    engine, rules = dame.Engine(), GAMES["draughts"]
    yield choose


def main(parser: ArgumentParser, arguments: list[str]) -> None:
    parser.add_argument("rival", choices=("dame-rs", "release"))
    parser.add_argument("--variant", default="international")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=0.1)
    wish = parser.parse_args(arguments)
    table, engine, scores = set_table("draughts", wish.variant), new_host(1).engine("draughts"), []
    nodes = spent = 0.0

    def ours(situation: Situation, events: Sequence[Frame]) -> str:
        nonlocal nodes, spent
        began = time.process_time()
        action = engine.rank(situation, Effort(seconds=wish.seconds))[0].action
        nodes, spent = nodes + engine.memories[wish.variant]["nodes"], spent + time.process_time() - began
        return action

    with (release if wish.rival == "release" else dame_rs)(wish.seconds) as theirs:
        for pair, seat in (divmod(number, 2) for number in range(wish.games)):
            scores.append(play(table, pair, (theirs, ours) if seat else (ours, theirs), 4).score(seat))
    print(f"{wish.variant} against {wish.rival}: {counted(scores)}; {nodes / spent:,.0f} nodes a second")
