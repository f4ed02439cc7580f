"""Past games: what `history`, `results` and `versus` answer with, and the routes of the same names.

Written by `python -m scripts.frames` from protocol/history.py. Do not edit.
"""

from typing import Literal, TypedDict

from classique.client.generated import frames

Outcome = Literal["won", "lost", "drawn"]


class PastRoom(frames.Summary):
    """A room in the answer to `history`."""

    seat: int
    outcome: Outcome
    private: bool
    ended: int
    """The time of its end, by which the list is sorted and filtered."""


class Score(TypedDict):
    """Between two players it leaves out the games that they played as partners, or that a third one won."""

    won: int
    lost: int
    drawn: int


class Tally(Score):
    """A player's results in one game, from one seat."""

    game: str
    seat: int


class Tallies(TypedDict):
    results: list[Tally]
    """By game and seat, without those that are empty."""
