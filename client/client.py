"""One player's connection to Classique."""

import asyncio
import contextlib
import dataclasses
import weakref
from collections.abc import AsyncGenerator, AsyncIterator, Mapping, Sequence
from functools import partial
from typing import Any, Self

from classique.client.api import Api
from classique.client.connection import Connection, ask
from classique.client.line import Broken, Line
from classique.client.room import Room
from classique.client.values import Clock, Frame, Player, Refused

Options = Mapping[str, bool | int | str]


class Client:
    """Use it as `async with Client("http://127.0.0.1:8000") as me`.

    Given several addresses, it moves on to the next whenever it loses one. Given the `token` of an
    earlier client, it is that player again.
    """

    player: Player
    token: str

    def __init__(
        self, address: str | Sequence[str], *, name: str | None = None, token: str | None = None
    ) -> None:
        addresses = [address] if isinstance(address, str) else address
        if not addresses:
            raise ValueError("a client needs at least one address")
        self._connection = Connection(addresses, self._greet, self._hear)
        self.api = Api(*addresses)
        self._changes = self._connection.changes
        self._hello: Frame = {"name": name, "token": token}
        self._rooms: weakref.WeakValueDictionary[str, Room] = weakref.WeakValueDictionary()
        self._matched: list[str] = []
        self._lobby: Frame | None = None
        self._lobby_game: str | None = None
        self._lobby_readers = 0
        self.unfinished: list[str] = []
        """The ids of my unfinished rooms, as of the last connecting."""

    async def __aenter__(self) -> Self:
        self._running = asyncio.create_task(self._run())
        try:
            await self._connection.next_line()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._running.cancel()
        await asyncio.wait([self._running])

    async def request(self, t: str, **fields: Any) -> Frame:
        """Any request of the protocol. Returns its `ok`, or raises Refused."""
        return await self._connection.request(t, lambda: fields)

    async def register(self, name: str, password: str) -> None:
        """Turns this guest into an account, which keeps the guest's games."""
        self._become(await self.request("register", name=name, password=password))

    async def login(self, name: str, password: str) -> None:
        await self._change_player(await self.request("login", name=name, password=password))

    async def logout(self) -> None:
        """The token stops working, and the client goes on as a new guest."""
        await self.request("logout")
        self._hello = {}
        await self._change_player(await self.request("hello"))

    async def ping(self) -> int:
        """The server's time, in milliseconds."""
        return int((await self.request("ping"))["time"])

    async def seek(
        self,
        game: str,
        *,
        variant: str | None = None,
        options: Options | None = None,
        clock: Clock | None = None,
        rated: bool = False,
    ) -> Room:
        """Waits for an opponent. Cancelling it withdraws the seek."""
        table = _table(game, variant, options, clock, rated)
        try:
            return await self.watch(await self._until_matched(table))
        except asyncio.CancelledError:
            if line := self._connection.line:
                with contextlib.suppress(Broken):
                    await line.ask({"t": "unseek"})
            raise

    async def create(
        self,
        game: str,
        *,
        variant: str | None = None,
        options: Options | None = None,
        clock: Clock | None = None,
        seat: int | None = None,
        position: str | None = None,
        private: bool = False,
        rated: bool = False,
        computer: int | None = None,
    ) -> Room:
        table = _table(game, variant, options, clock, rated)
        made = await self.request(
            "create", **table, seat=seat, position=position, private=private, computer=computer
        )
        return await self.watch(made["room"])

    async def join(self, room: str) -> Room:
        await self.request("join", room=room)
        joined = await self.watch(room)
        await joined.until(lambda: joined.seat is not None)
        return joined

    async def watch(self, room: str) -> Room:
        """The room is followed for as long as something refers to it."""
        watched = self._rooms.get(room)
        if watched is None or watched._changes.failure:
            watched = self._rooms[room] = Room(self._connection, room, lambda: self.player)
            try:
                await self._connection.request("watch", watched._watch_fields)
            except BaseException:
                self._rooms.pop(room, None)
                raise
        await watched.until(lambda: watched.frames)
        return watched

    async def lobby(self, game: str | None = None) -> AsyncGenerator[Frame]:
        """The `lobby` frame: now, and whenever it changes. A client follows one game's, or that of all."""
        given: Frame | None = None

        def has_news() -> bool:
            return self._lobby is not None and self._lobby is not given

        self._lobby_readers += 1
        try:
            self._lobby, self._lobby_game = None, game
            await self.request("lobby", game=game)
            while True:
                await self._changes.until(has_news)
                assert self._lobby
                yield (given := self._lobby)
        finally:
            self._lobby_readers -= 1

    async def tv(self, game: str | None = None) -> AsyncIterator[Room]:
        """The best live game, and whenever that is over the best one then."""
        while True:
            yield (room := await self._best(game))
            await room.until(partial(getattr, room, "result"))

    async def _best(self, game: str | None) -> Room:
        async with contextlib.aclosing(self.lobby(game)) as frames:
            async for frame in frames:
                for summary in frame["games"]:
                    if not (room := await self.watch(summary["room"])).result:
                        return room
        raise AssertionError("the lobby's frames never end")

    async def _until_matched(self, table: Frame) -> str:
        earlier, known = len(self._matched), {*self.unfinished, *self._matched}
        line = await self._connection.next_line()

        def has_news() -> bool:
            return len(self._matched) > earlier or self._connection.line is not line

        while True:
            with contextlib.suppress(Broken):
                await ask(line, "seek", lambda: table)
                await self._changes.until(has_news)
            if len(self._matched) > earlier:
                return self._matched[earlier]
            # A seek ends with its connection, but it may have been paired just before.
            room = (await self.request("unseek")).get("room")
            if room and room not in known:
                self._matched.append(room)
                return str(room)
            line = await self._connection.next_line(line)

    async def _run(self) -> None:
        failure: Exception = ConnectionError("the client is closed")
        try:
            await self._connection.run()
        except Exception as error:
            failure = error
        finally:
            self._changes.fail(failure)
            for room in self._rooms.values():
                room._changes.fail(failure)

    async def _greet(self, line: Line) -> None:
        self._become(await ask(line, "hello", lambda: self._hello))
        await self._resume(line)

    def _become(self, hello: Frame) -> None:
        self.player, self.token, self.unfinished = Player.of(hello["player"]), hello["token"], hello["rooms"]
        self._hello = {"token": self.token}

    async def _change_player(self, hello: Frame) -> None:
        """The server has ended the old player's streams, and the new one may see other things in them."""
        self._become(hello)
        for room in self._rooms.values():
            room._at = None
        with contextlib.suppress(Broken):
            await self._resume(await self._connection.next_line())

    async def _resume(self, line: Line) -> None:
        for room in list(self._rooms.values()):
            try:
                if not room._changes.failure:
                    await ask(line, "watch", room._watch_fields)
            except Refused as refusal:
                room._changes.fail(refusal)
        if self._lobby_readers:
            await ask(line, "lobby", lambda: {"game": self._lobby_game})

    def _hear(self, frame: Frame) -> None:
        if frame["t"] == "matched":
            self._matched.append(frame["room"])
            self._changes.notify()
        elif frame["t"] == "lobby":
            self._lobby = frame
            self._changes.notify()
        elif room := self._rooms.get(frame.get("room", "")):
            room._hear(frame)


def _table(
    game: str, variant: str | None, options: Options | None, clock: Clock | None, rated: bool
) -> Frame:
    return {
        "game": game,
        "variant": variant,
        "options": dict(options or {}),
        "clock": clock and dataclasses.asdict(clock),
        "rated": rated,
    }
