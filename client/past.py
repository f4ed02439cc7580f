"""My own finished games, the private ones too."""

from collections.abc import AsyncIterator
from typing import Unpack

from classique.client.api import Api, OwnFilters
from classique.client.generated.answers import Sender
from classique.client.values import Frame, plain
from classique.protocol import requests


class Past:
    def __init__(self, request: Sender, api: Api) -> None:
        self._request, self._api = request, api

    async def games(self, **filters: Unpack[OwnFilters]) -> AsyncIterator[Frame]:
        """Newest first. They are fetched a page at a time, as they are read."""
        cursor = None
        while True:
            page = await self._request(requests.History(cursor=cursor, **filters))
            for game in page["rooms"]:
                yield plain(game)
            if not (cursor := page["cursor"]):
                return

    async def results(self, **filters: Unpack[OwnFilters]) -> list[Frame]:
        """`won`, `lost` and `drawn` for each `game` and `seat`."""
        return [plain(each) for each in (await self._request(requests.Results(**filters)))["results"]]

    async def versus(self, player: str, game: str | None = None) -> Frame:
        score = await self._request(requests.Versus(player, game))
        return {"won": score["won"], "lost": score["lost"], "drawn": score["drawn"]}

    async def export(self, **filters: Unpack[OwnFilters]) -> bytes:
        """A PGN or a PDN if `game` is chess or draughts, and otherwise a zip."""
        return await self._api._bytes("history", "export", **filters)

    async def forget(self, room: str) -> None:
        """Deletes a game that I have imported."""
        await self._request(requests.Forget(room))
