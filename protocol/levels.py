"""The computer's levels."""

from typing import Literal, get_args

LevelName = Literal["beginner", "easy", "medium", "club", "strong", "master"]
NAMES: dict[int, LevelName] = dict(enumerate(get_args(LevelName), 1))
BEGINNER, EASY, MEDIUM, CLUB, STRONG, MASTER = LEVELS = tuple(NAMES)
"""In order of strength."""


def level_of(named: int | str) -> int:
    """From its number or its name."""
    return named if isinstance(named, int) else get_args(LevelName).index(named) + 1
