"""Keeping a season. `Api.season` reads its table."""

from collections.abc import Sequence

from classique.client.connection import Connection
from classique.protocol import requests


class Seasons:
    """A client's `seasons`."""

    def __init__(self, connection: Connection) -> None:
        self._request = connection.request

    async def make(
        self, name: str, *, points: Sequence[float] | str | None = None, best: int | None = None
    ) -> str:
        """Its id."""
        return (await self._request(requests.MakeSeason(name, _listed(points), best)))["season"]

    async def edit(
        self,
        season: str,
        *,
        name: str | None = None,
        points: Sequence[float] | str | None = None,
        best: int | None = None,
    ) -> None:
        """With a `best` of 0, every evening counts."""
        await self._request(requests.EditSeason(season, name, _listed(points), best))

    async def delete(self, season: str) -> None:
        await self._request(requests.DeleteSeason(season))

    async def add(self, season: str, tournament: str) -> None:
        await self._request(requests.SetSeason(tournament, season))

    async def take_out(self, tournament: str) -> None:
        await self._request(requests.SetSeason(tournament, None))

    async def merge(self, season: str, player: str, into: str) -> None:
        """Counts two rows as one person. Both are named by their player's id."""
        await self._request(requests.MergeRows(season, player, into))

    async def separate(self, season: str, player: str) -> None:
        await self._request(requests.MergeRows(season, player))


def _listed(points: Sequence[float] | str | None) -> list[float] | str | None:
    return points if points is None or isinstance(points, str) else list(points)
