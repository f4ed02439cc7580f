"""The computer's levels.

Written by `python -m scripts.frames` from protocol/levels.py. Do not edit.
"""

from typing import Literal

LevelName = Literal["beginner", "easy", "medium", "club", "strong", "master"]
