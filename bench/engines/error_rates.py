"""Matches of mixed skill, each judged by our review and by GNU Backgammon (`apt install gnubg`)."""

import tempfile
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from bench.engines.duels import at_level, kept, new_host, play
from classique.engine.games import set_table
from classique.engine.judging.review import review
from classique.lobby.rooms import frames
from classique.protocol.levels import BEGINNER, CLUB, EASY, LEVELS, MASTER, MEDIUM, NAMES, STRONG
from scripts.compare.backgammon import ask
from tests.engine.sitting import Sitting

_PAIRS = [
    *(((MASTER, level), 7) for level in (MASTER, STRONG, CLUB, MEDIUM)),
    *(((STRONG, level), 3) for level in (STRONG, CLUB, MEDIUM, EASY, BEGINNER)),
    *(((CLUB, level), 3) for level in (STRONG, CLUB, MEDIUM, EASY, BEGINNER)),
    *(((MEDIUM, level), 3) for level in (STRONG, CLUB, EASY, BEGINNER)),
    *(((EASY, level), 3) for level in (MEDIUM, BEGINNER)),
]
_MARKS = {"doubtful": "inaccuracy", "bad": "mistake", "very bad": "blunder"}


class Fixture(NamedTuple):
    levels: tuple[int, int]
    points: int
    seed: int

    @property
    def name(self) -> str:
        return "-".join([*(NAMES[level] for level in self.levels), str(self.points), str(self.seed)])

    def play(self) -> tuple[str, list[str]]:
        """The secret and the actions."""
        players = [at_level(new_host(self.seed), level) for level in self.levels]
        duel = play(set_table("backgammon", options={"points": self.points}), self.seed, players)
        return duel.record.secret, duel.actions


class Seat(NamedTuple):
    """One seat of one match. `lost` and `decisions` are GNU Backgammon's."""

    level: int
    lost: float
    decisions: int
    our_rate: float
    luck_gap: float

    @property
    def rate(self) -> float:
        return 1000 * self.lost / self.decisions

    @property
    def agrees(self) -> bool:
        return abs(self.our_rate - self.rate) <= max(2, self.rate / 4)


def main(parser: ArgumentParser, arguments: list[str]) -> None:
    parser.add_argument("--keep", type=Path, required=True, help="a folder for the matches and its analyses")
    parser.add_argument("--seed", type=int, default=0)
    wish = parser.parse_args(arguments)
    seats, marks = [], Counter()
    for fixture in (Fixture(*pair, seed) for seed, pair in enumerate(_PAIRS, wish.seed)):
        ours, theirs = _judged(fixture, wish.keep)
        seats += _seats(fixture, ours["review"], theirs)
        marks.update(_marks(ours["review"], theirs))
        rates = ", ".join(
            f"{seat.our_rate:.1f} against {seat.rate:.1f}{'' if seat.agrees else ' (apart)'}"
            for seat in seats[-2:]
        )
        moves = len(ours["review"]["moves"])
        print(f"{fixture.name}: {moves} moves in {ours['seconds']:.1f} s; {rates}", flush=True)
    print(f"{sum(seat.agrees for seat in seats)} of {len(seats)} error rates are within 25 % or 2 points")
    print(f"a seat's total luck differs by at most {max(seat.luck_gap for seat in seats):.2f}")
    for theirs in (None, *_MARKS.values()):
        found = {ours: marks[theirs, ours] for ours in (None, *_MARKS.values())}
        print(f"our marks of the plays that it marks {theirs}: {found}")
    rates = {}
    for level in LEVELS:
        own = [seat for seat in seats if seat.level == level]
        decisions = sum(seat.decisions for seat in own)
        rates[level] = 1000 * sum(seat.lost for seat in own) / decisions
        print(f"{NAMES[level]}: its error rate is {rates[level]:.1f}, over {decisions} decisions")


def _judged(fixture: Fixture, folder: Path) -> tuple[dict, dict]:
    secret, actions = kept(folder / f"{fixture.name}.played.json", fixture.play)
    sitting = Sitting("backgammon", options={"points": fixture.points}, secret=bytes.fromhex(secret))
    sitting.play(*actions)
    began = time.process_time()
    done = review(new_host(0).engine("backgammon"), frames.record("room", sitting.match, sitting.log))
    ours = {"seconds": time.process_time() - began, "review": msgspec.to_builtins(done)}
    return ours, kept(folder / f"{fixture.name}.gnubg.json", lambda: analysed(sitting))


def _seats(fixture: Fixture, ours: dict, theirs: dict) -> Iterator[Seat]:
    for level, figures, side in zip(fixture.levels, ours["seats"], "XO", strict=True):
        moves, cube, dice = (theirs["stats"][side][part] for part in ("moves", "cube", "dice"))
        # The cube's own "error-skill" is a rate, where that of the moves is a sum.
        cube_lost = sum(lost for name, lost in cube.items() if name[:4] == "err-" and name.endswith("skill"))
        lost, decisions = moves["error-skill"] + cube_lost, moves["unforced-moves"] + cube["close-cube"]
        yield Seat(level, lost, decisions, figures["error_rate"], abs(figures["luck"] - dice["luck"]))


def _marks(ours: dict, theirs: dict) -> Iterator[tuple[str | None, str | None]]:
    """Its mark and ours, for each roll that could be played."""
    plays = [step for game in theirs["games"] for step in game["game"] if step.get("move")]
    own = [move for move in ours["moves"] if "/" in move["action"]]
    for theirs, move in zip(plays, own, strict=True):
        yield _MARKS.get(theirs["analysis"].get("skill")), move["mark"]


def analysed(sitting: Sitting) -> dict:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "match.mat")).write_text(sitting.export())
        return ask([("analysed", str(path))])[0]
