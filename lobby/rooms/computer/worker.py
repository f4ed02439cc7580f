"""A process in which the computer thinks. It answers questions on its input, and ends when that does."""

import contextlib
import math
import random
import shutil
import subprocess
import time
from collections.abc import Callable, Sequence
from functools import partial

import msgspec

from classique.engine.games import GAMES
from classique.engine.thinking import Situation
from classique.lobby.workers import serve

# Debian puts game engines in a folder that a service's PATH lacks.
_MORE_PROGRAMS = "/usr/games"


class Thinker:
    """The `Mind` that the rules are given. Outside `choose`, it has all the time there is."""

    def __init__(
        self, programs: bool = True, seed: int | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.whim = random.Random(seed).random
        self._programs, self._clock, self._until = programs, clock, math.inf
        self._running: dict[str, subprocess.Popen[str]] = {}

    def choose(self, situation: Situation, seconds: float) -> str:
        self._until = self._clock() + seconds
        try:
            return GAMES[situation.table.game].choose(situation, self)
        finally:
            self._until = math.inf

    def seconds_left(self) -> float:
        return self._until - self._clock()

    def has(self, program: str) -> bool:
        return self._find(program) is not None

    def consult(self, program: str, lines: Sequence[str], answer: str) -> list[str] | None:
        with contextlib.suppress(OSError):
            if process := self._running.get(program) or self._start(program):
                assert process.stdin and process.stdout
                print(*lines, sep="\n", file=process.stdin, flush=True)
                said = []
                for line in process.stdout:
                    said.append(line.strip())
                    if line.startswith(answer):
                        return said
        self.close()
        return None

    def close(self) -> None:
        """Ends the programs that it has started."""
        while self._running:
            process = self._running.popitem()[1]
            process.kill()
            process.communicate()

    def _find(self, program: str) -> str | None:
        return shutil.which(program) or shutil.which(program, path=_MORE_PROGRAMS) if self._programs else None

    def _start(self, program: str) -> subprocess.Popen[str] | None:
        if found := self._find(program):
            pipe = subprocess.PIPE
            self._running[program] = subprocess.Popen([found], stdin=pipe, stdout=pipe, text=True)
        return self._running.get(program)


def _answer(thinker: Thinker, question: bytes) -> str:
    return thinker.choose(*msgspec.json.decode(question, type=tuple[Situation, float]))


if __name__ == "__main__":
    serve(partial(_answer, Thinker()))
