"""The puzzles that every server has. `scripts/make_puzzles.py` has made them from the computer's games."""

import functools
import hashlib
from importlib.resources import files

import msgspec

from classique.engine.judging.puzzle import VARIANTS, Puzzle
from classique.lobby.ids import id_from

_DAY_MS = 24 * 3600 * 1000


@functools.cache
def of(game: str, variant: str) -> dict[str, Puzzle]:
    """By their ids. An id follows from the position, so it outlasts a change to the file."""
    lines = files(__package__).joinpath(f"{game}-{variant}.jsonl").read_bytes()
    return {_id_of(each): each for each in msgspec.json.Decoder(Puzzle).decode_lines(lines)}


def find(name: str) -> Puzzle | None:
    every = (of(game, variant) for game, variants in VARIANTS.items() for variant in variants)
    return next((each[name] for each in every if name in each), None)


def of_the_day(now: int, game: str | None) -> str:
    """The same on every node, and it changes at midnight in UTC. With no game named, the games take turns."""
    day = now // _DAY_MS
    if game is None:
        day, turn = divmod(day, len(VARIANTS))
        game = list(VARIANTS)[turn]
    names = [name for name, each in of(game, VARIANTS[game][0]).items() if not each.is_plain]
    return names[day % len(names)]


def _id_of(puzzle: Puzzle) -> str:
    return id_from(int.from_bytes(hashlib.sha256(f"{puzzle.variant} {puzzle.position}".encode()).digest()))
