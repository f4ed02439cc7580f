"""The server's HTTP routes, which need no connection."""

import asyncio
import json
from collections.abc import AsyncIterator
from http.client import IncompleteRead
from typing import Literal, TypedDict, TypeVar, Unpack, cast
from urllib.error import HTTPError
from urllib.parse import quote, urlencode
from urllib.request import Request, urlopen

from classique.client.address import Address
from classique.client.generated import frames, history, imports, reviews, routes, seasons, tournaments
from classique.client.values import Frame, Refused, plain

_TIMEOUT, _IMPORT_TIMEOUT = 30, 900
_Body = TypeVar("_Body")
_Page = TypeVar("_Page", routes.RoomPage, routes.LeaderPage, tournaments.PlaceList, seasons.SeasonList)


class _FiltersOfAGame(TypedDict, total=False):
    opponent: str | None
    outcome: history.Outcome | None
    rated: bool | None
    since: int | None
    until: int | None


class Filters(_FiltersOfAGame, total=False):
    """Of past games. `opponent` is an id or a name, and the times are in milliseconds."""

    game: str | None


class OwnFilters(Filters, total=False):
    imported: bool


class Api:
    """Lists are fetched a page at a time, as they are read. A server for members wants a member's `token`."""

    def __init__(self, *addresses: str, token: str | None = None) -> None:
        self.token = token
        self._addresses = [Address(each) for each in addresses]

    async def games(self) -> list[Frame]:
        return [plain(game) for game in (await self._json(routes.GameList, "games"))["games"]]

    def live(self, game: str | None = None) -> AsyncIterator[Frame]:
        """Summaries of the public games in play, the best first."""
        return self._rooms("rooms", game=game)

    async def snapshot(self, room: str) -> Frame:
        return plain(await self._json(frames.Snapshot, "rooms", room))

    async def export(self, room: str, *, review: bool = False) -> str:
        """With `review`, PGN and PDN have the marks of the game's review, which must be done."""
        return await self._text("rooms", room, "export", review="1" if review else None)

    async def review(self, room: str) -> Frame:
        """As it stands, with its `status`. `Client.review` asks for one, and waits."""
        return plain(await self._json(reviews.DoneReview, "rooms", room, "review"))

    async def profile(self, name: str) -> Frame:
        return plain(await self._json(routes.Profile, "players", name))

    async def search(self, prefix: str) -> list[Frame]:
        """The first accounts whose names begin so."""
        return [plain(each) for each in (await self._json(routes.Found, "players", q=prefix))["players"]]

    def past_games(
        self, name: str, game: str | None = None, **filters: Unpack[_FiltersOfAGame]
    ) -> AsyncIterator[Frame]:
        return self._rooms("players", name, "rooms", game=game, **filters)

    async def results(self, name: str, **filters: Unpack[Filters]) -> list[Frame]:
        body = await self._json(history.Tallies, "players", name, "results", **filters)
        return [plain(each) for each in body["results"]]

    async def versus(self, name: str, other: str, game: str | None = None) -> Frame:
        return plain(await self._json(history.Score, "players", name, "versus", other, game=game))

    async def export_games(self, name: str, **filters: Unpack[Filters]) -> bytes:
        """A PGN or a PDN if `game` is chess or draughts, and otherwise a zip."""
        return await self._bytes("players", name, "export", **filters)

    async def import_games(self, file: bytes | str, *, variant: str | None = None) -> Frame:
        """`rooms` and `skipped`, from the contents of a PGN, a PDN, a `.mat`, a dominoes export or a zip."""
        body = file.encode() if isinstance(file, str) else file
        answer: imports.ImportedGames = json.loads(await self._send(("import",), {"variant": variant}, body))
        return plain(answer)

    async def rating_history(self, name: str, game: str) -> list[tuple[int, int]]:
        body = await self._json(routes.RatingHistory, "players", name, "ratings", game)
        return [(at, rating) for at, rating in body["history"]]

    async def leaderboard(self, game: str) -> AsyncIterator[Frame]:
        async for page in self._pages(routes.LeaderPage, "leaderboard", game):
            for leader in page["players"]:
                yield plain(leader)

    async def tournaments(self) -> list[Frame]:
        """The public ones: those that are running, those to come, and the last that ended."""
        body = await self._json(tournaments.TournamentList, "tournaments")
        return [plain(each) for each in body["tournaments"]]

    async def tournament(self, id: str, *, round: int | Literal["all"] | None = None) -> Frame:
        wanted = None if round is None else str(round)
        return plain(await self._json(tournaments.TournamentInfo, "tournaments", id, round=wanted))

    async def tournament_file(self, id: str, kind: Literal["export", "trf", "csv"] = "export") -> bytes:
        return await self._bytes("tournaments", id, kind)

    async def places(self, name: str) -> AsyncIterator[Frame]:
        async for page in self._pages(tournaments.PlaceList, "players", name, "tournaments"):
            for place in page["places"]:
                yield plain(place)

    async def seasons(self, maker: str | None = None) -> AsyncIterator[Frame]:
        async for page in self._pages(seasons.SeasonList, "seasons", maker=maker):
            for season in page["seasons"]:
                yield plain(season)

    async def season(self, id: str) -> Frame:
        return plain(await self._json(seasons.SeasonInfo, "seasons", id))

    async def season_csv(self, id: str, *, zone: str | None = None) -> bytes:
        """`zone` is that of the evenings' dates, and UTC without it."""
        return await self._bytes("seasons", id, "csv", zone=zone)

    async def _rooms(self, *path: str, **query: object) -> AsyncIterator[Frame]:
        async for page in self._pages(routes.RoomPage, *path, **query):
            for summary in page["rooms"]:
                yield plain(summary)

    async def _pages(self, shape: type[_Page], *path: str, **query: object) -> AsyncIterator[_Page]:
        cursor = None
        while True:
            yield (page := await self._json(shape, *path, **query, cursor=cursor))
            if not (cursor := page["cursor"]):
                return

    async def _json(self, shape: type[_Body], *path: str, **query: object) -> _Body:
        """`shape` only names the body's type. Nothing is checked, as a newer server may add to it."""
        return cast(_Body, json.loads(await self._text(*path, **query)))

    async def _text(self, *path: str, **query: object) -> str:
        return (await self._bytes(*path, **query)).decode()

    async def _bytes(self, *path: str, **query: object) -> bytes:
        return await self._send(path, query)

    async def _send(
        self, path: tuple[str, ...], query: dict[str, object], body: bytes | None = None
    ) -> bytes:
        given = urlencode({name: value for name, value in query.items() if value not in (None, "")})
        route = "/".join(quote(part, safe="") for part in path)
        failure: Exception | None = None
        for address in self._addresses:
            try:
                return await asyncio.to_thread(
                    _fetch, f"{address.api}/{route}?{given}", address.headers_with(self.token), body
                )
            except (OSError, IncompleteRead) as error:
                failure = error
        tried = ", ".join(each.api for each in self._addresses)
        raise ConnectionError(f"cannot reach Classique at {tried}: {failure}")


def _fetch(url: str, headers: dict[str, str], body: bytes | None) -> bytes:
    request = Request(url, body)
    for name, value in headers.items():
        # A redirect could take the password to another host.
        request.add_unredirected_header(name, value)
    try:
        with urlopen(request, timeout=_TIMEOUT if body is None else _IMPORT_TIMEOUT) as response:
            return bytes(response.read())
    except HTTPError as error:
        with error:
            if error.headers.get_content_type() != "application/json":
                raise
            refusal = json.load(error)
        raise Refused.of(refusal) from None
