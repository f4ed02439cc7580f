"""Seeded backgammon matches between the computer's levels, and a folder that keeps what was slow to get."""

import hashlib
import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from classique.lobby.rooms.computer.turns import situation_of
from classique.lobby.rooms.computer.worker import Thinker
from classique.protocol.levels import LEVELS
from tests.engine.sitting import Sitting

NAMES = dict(zip(LEVELS, ("beginner", "easy", "medium", "club", "strong", "master"), strict=True))
SECONDS = 0.9


class Fixture(NamedTuple):
    levels: tuple[int, int]
    points: int
    seed: int

    @property
    def name(self) -> str:
        return "-".join([*(NAMES[level] for level in self.levels), str(self.points), str(self.seed)])

    def seated(self) -> Sitting:
        secret = hashlib.sha256(self.name.encode()).digest()
        return Sitting("backgammon", options={"points": self.points}, secret=secret)

    def play(self) -> dict[str, list]:
        """The actions, and the CPU seconds that each took."""
        mind = Thinker(seed=self.seed, clock=time.process_time)
        sitting, actions, seconds = self.seated(), [], []
        while (seat := sitting.match.turn) is not None:
            began = time.process_time()
            actions.append(mind.choose(situation_of(sitting.match, [], self.levels[seat]), SECONDS))
            seconds.append(time.process_time() - began)
            sitting.play(actions[-1])
        return {"actions": actions, "seconds": seconds}

    def replay(self, actions: list[str]) -> Sitting:
        sitting = self.seated()
        sitting.play(*actions)
        return sitting


def kept(path: Path, make: Callable[[], Any]) -> Any:
    """What the file holds, made first if it is not there."""
    if not path.exists():
        (partial := path.with_suffix(".part")).write_text(json.dumps(make()))
        partial.rename(path)
    return json.loads(path.read_text())
