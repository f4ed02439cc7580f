"""A player has one seek, so all of a client's calls that wait for an opponent share it."""

import contextlib
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import cast

from msgspec.structs import asdict, astuple

from classique.client.connection import Connection, ask
from classique.client.generated.answers import Sought
from classique.client.generated.frames import Matched, Snapshot
from classique.client.generated.notices import UnsoughtNotice
from classique.client.room import Room
from classique.client.socket import ConnectionLost, Socket
from classique.client.values import Refused
from classique.protocol import requests

_MOST_TABLES = 12


@dataclass(eq=False)
class _Call:
    tables: Sequence[requests.TableWish]
    take: str | None
    outcome: Room | Refused | None = None
    sent: bool = False


class Seeking:
    """Each game that comes goes to one call, and the others go on waiting."""

    def __init__(self, connection: Connection, watch: Callable[[str], Awaitable[Room]]) -> None:
        self._connection, self._changes, self._watch = connection, connection.changes, watch
        self._calls: list[_Call] = []
        self._news: list[Matched | UnsoughtNotice] = []
        self._players = 0
        self._known: set[str] = set()
        """Rooms that no call may be given: those that one has had, and those from before."""

    async def wait(self, tables: Sequence[requests.TableWish] = (), take: str | None = None) -> Room:
        self._calls.append(call := _Call(tables, take))
        self._changes.notify()
        try:
            await self._changes.until(lambda: call.outcome)
        finally:
            self._calls.remove(call)
            self._changes.notify()
            if call.outcome is None and not self._waiting() and (socket := self._connection.socket):
                with contextlib.suppress(ConnectionLost):
                    await socket.ask(requests.Unseek())
        if isinstance(call.outcome, Refused):
            raise call.outcome
        assert call.outcome
        return call.outcome

    def note_unfinished(self, rooms: Sequence[str]) -> None:
        """While a call waits, one of these may be its own."""
        if not self._calls:
            self._known.update(rooms)

    def receive(self, frame: Matched | UnsoughtNotice) -> None:
        if self._calls:
            self._news.append(frame)
        elif frame["t"] == "matched":
            self._known.add(frame["room"])
        self._changes.notify()

    def start_over(self) -> None:
        """The connection has become another player, which has ended its seek."""
        self._players += 1
        self._changes.notify()

    async def run(self) -> None:
        while True:
            await self._changes.until(self._waiting)
            socket, calls = await self._connection.next_socket(), self._next_calls()
            try:
                room = await self._seek(socket, calls) if calls else None
            except Refused as refusal:
                self._settle([call for call in calls if not call.sent] or calls, refusal)
                continue
            if room and room not in self._known:
                self._known.add(room)
                await self._hand_over(room, calls)

    async def _seek(self, socket: Socket, calls: list[_Call]) -> str | None:
        """The room that the calls lead to. None if they must be sent again, or others have come or gone."""
        self._news.clear()
        players = self._players
        try:
            answer = cast(Sought, await ask(socket, lambda: _request(calls)))
        except ConnectionLost:
            if calls[0].take:
                raise Refused("unavailable", "the connection was lost before the answer came") from None
            return await self._withdraw()
        for call in calls:
            call.sent = True
        while True:
            await self._changes.until(
                lambda: (
                    self._news
                    or (self._connection.socket, self._next_calls(), self._players)
                    != (socket, calls, players)
                )
            )
            if not self._news:
                return await self._withdraw() if self._players == players else None
            frame = self._news.pop(0)
            if frame["t"] == "matched" and frame["room"] not in self._known:
                return frame["room"]
            if frame["t"] == "notice" and frame["seek"] == answer.get("seek"):
                raise Refused(
                    "conflict", "that seek has ended", None, "seek.gone", {"reason": frame["reason"]}
                )

    async def _withdraw(self) -> str | None:
        """The seek must be over before the next is placed. Gives its room if it was paired just before."""
        return (await self._connection.request(requests.Unseek())).get("room")

    async def _hand_over(self, room_id: str, calls: list[_Call]) -> None:
        try:
            room = await self._watch(room_id)
        except Refused:
            return
        snapshot = cast(Snapshot, room.frames[0])
        fits = {call: max((_fit(table, snapshot) for table in call.tables), default=1) for call in calls}
        self._settle([max(calls, key=lambda call: (fits[call], call in self._calls))], room)

    def _waiting(self) -> list[_Call]:
        return [call for call in self._calls if call.outcome is None]

    def _next_calls(self) -> list[_Call]:
        """A `take` goes alone. Seeks join one at a time, so a refusal is known to be the newest one's."""
        calls: list[_Call] = []
        for call in self._waiting():
            if call.take:
                return [call]
            fits = len(_tables([*calls, call])) <= _MOST_TABLES
            if not calls or (fits and all(each.sent for each in calls)):
                calls.append(call)
        return calls

    def _settle(self, calls: list[_Call], outcome: Room | Refused) -> None:
        for call in calls:
            call.outcome = outcome
        self._changes.notify()


def _tables(calls: Sequence[_Call]) -> list[requests.TableWish]:
    tables = [table for call in calls for table in call.tables]
    return [table for index, table in enumerate(tables) if table not in tables[:index]]


def _request(calls: Sequence[_Call]) -> requests.Request:
    if calls[0].take:
        return requests.Take(calls[0].take)
    tables = _tables(calls)
    return requests.Seek(**asdict(tables[0])) if len(tables) == 1 else requests.Seek(tables=tables)


def _fit(table: requests.TableWish, room: Snapshot) -> int:
    """0 if the room is not this table. Otherwise, higher the more of its settings the table names."""
    clock = room["clock"]
    options = {name: value for name, value in (table.options or {}).items() if value is not None}
    seconds = (clock["base"], clock["increment"], clock["delay"], clock.get("per_move", 0)) if clock else None
    wished = table.clock and tuple(round(each or 0, 3) for each in astuple(table.clock)[:4])
    same = (table.game, bool(table.rated), wished) == (room["game"], room["rated"], seconds)
    named = table.variant in (None, room["variant"]) and options.items() <= room["options"].items()
    return (same and named) * (1 + bool(table.variant) + len(options))
