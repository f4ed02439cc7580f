"""Puzzles: from my own mistakes, from this server's public games, and from the computer's."""

from collections.abc import Sequence

from classique.client.generated.answers import Sender
from classique.client.values import Frame, plain
from classique.protocol import requests


class Puzzles:
    def __init__(self, request: Sender) -> None:
        self._request = request

    async def next(self, game: str, variant: str | None = None, *, own: bool = False) -> Frame:
        """Its id is `puzzle`. It stays the next until I have solved or failed it."""
        return plain(await self._request(requests.Puzzle(game, variant, own)))

    async def daily(self, game: str | None = None) -> Frame:
        return plain(await self._request(requests.Puzzle(game, daily=True)))

    async def get(self, puzzle: str) -> Frame:
        return plain(await self._request(requests.Puzzle(puzzle=puzzle)))

    async def solve(self, puzzle: str, moves: Sequence[str], *, give_up: bool = False) -> Frame:
        """`moves` are all my actions in it so far."""
        return plain(await self._request(requests.Solve(puzzle, list(moves), give_up)))

    async def of_room(self, room: str) -> Frame:
        """The ids of a reviewed game's `puzzles`, which are still being made if `pending`."""
        return plain(await self._request(requests.Puzzles(room)))
