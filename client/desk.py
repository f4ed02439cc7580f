"""The moderators' desk. Anybody may hand in a report, and the rest is for moderators."""

from collections.abc import AsyncIterator

from classique.client.generated.answers import Sender
from classique.client.values import Frame, plain
from classique.protocol import requests


class Desk:
    def __init__(self, request: Sender) -> None:
        self._request = request

    async def report(self, room: str, player: str, text: str | None = None) -> None:
        await self._request(requests.Report(player, room=room, text=text))

    async def read(self) -> Frame:
        """Its `reports`, `waiting`, `codes`, `spent`, `marked` and `moderators`."""
        return plain(await self._request(requests.Desk()))

    async def close_report(self, report: str) -> None:
        await self._request(requests.CloseReport(report))

    async def inspect(self, player: str) -> Frame:
        return plain((await self._request(requests.Inspect(player)))["file"])

    async def mute(self, player: str, *, undo: bool = False) -> None:
        await self._request(requests.Moderate(player, "mute", undo))

    async def ban(self, player: str, *, undo: bool = False) -> None:
        await self._request(requests.Moderate(player, "ban", undo))

    async def reset_password(self, player: str) -> str:
        """The new password."""
        return (await self._request(requests.Moderate(player, "reset_password")))["password"]

    async def make_account(self, name: str) -> Frame:
        """Its `player`, and the `password` with which its owner takes it over."""
        return plain(await self._request(requests.MakeAccount(name)))

    async def announce(self, text: str) -> None:
        """Pins it on the lobby. An empty text unpins."""
        await self._request(requests.Announce(text))

    async def make_code(self, uses: int = 1, days: int | None = None) -> str:
        return (await self._request(requests.MakeCode(uses, days)))["code"]["code"]

    async def revoke_code(self, code: str) -> None:
        await self._request(requests.RevokeCode(code))

    async def record(self) -> AsyncIterator[Frame]:
        """Who did what, newest first."""
        offset, more = 0, True
        while more:
            page = await self._request(requests.DeskRecord(offset))
            offset, more = offset + len(page["entries"]), page["more"]
            for entry in page["entries"]:
                yield plain(entry)
