"""The server's HTTP routes: what anybody may read, without a connection or a token."""

import asyncio
import json
from collections.abc import AsyncIterator
from urllib.error import HTTPError
from urllib.parse import quote, urlencode
from urllib.request import urlopen

from classique.client.line import websocket_url
from classique.client.values import Frame, Refused

_PATIENCE = 30


class Api:
    """Lists are fetched a page at a time, as they are read."""

    def __init__(self, *addresses: str) -> None:
        self._bases = [f"http{websocket_url(address)[2:-3]}/api" for address in addresses]

    async def games(self) -> list[Frame]:
        return list((await self._json("games"))["games"])

    def live(self, game: str | None = None) -> AsyncIterator[Frame]:
        """Summaries of the public games in play, the best first."""
        return self._pages("rooms", "rooms", game=game)

    async def snapshot(self, room: str) -> Frame:
        return await self._json("rooms", room)

    async def export(self, room: str) -> str:
        return await self._text("rooms", room, "export")

    async def profile(self, name: str) -> Frame:
        return await self._json("players", name)

    def past_games(self, name: str, game: str | None = None) -> AsyncIterator[Frame]:
        return self._pages("rooms", "players", name, "rooms", game=game)

    async def rating_history(self, name: str, game: str) -> list[tuple[int, int]]:
        return [
            (at, rating) for at, rating in (await self._json("players", name, "ratings", game))["history"]
        ]

    def leaderboard(self, game: str) -> AsyncIterator[Frame]:
        return self._pages("players", "leaderboard", game)

    async def _pages(self, field: str, *path: str, game: str | None = None) -> AsyncIterator[Frame]:
        cursor = None
        while True:
            page = await self._json(*path, game=game, cursor=cursor)
            for row in page[field]:
                yield row
            if not (cursor := page["cursor"]):
                return

    async def _json(self, *path: str, **query: str | None) -> Frame:
        return dict(json.loads(await self._text(*path, **query)))

    async def _text(self, *path: str, **query: str | None) -> str:
        given = urlencode({name: value for name, value in query.items() if value})
        route = "/".join(quote(part, safe="") for part in path)
        failure: OSError | None = None
        for base in self._bases:
            try:
                return await asyncio.to_thread(_fetch, f"{base}/{route}?{given}")
            except OSError as error:
                failure = error
        raise ConnectionError(f"cannot reach Classique at {', '.join(self._bases)}: {failure}")


def _fetch(url: str) -> str:
    try:
        with urlopen(url, timeout=_PATIENCE) as response:
            return str(response.read().decode())
    except HTTPError as error:
        with error:
            if error.headers.get_content_type() != "application/json":
                raise
            refusal = json.load(error)
        raise Refused(refusal["code"], refusal["message"]) from None
