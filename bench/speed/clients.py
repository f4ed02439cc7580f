"""How a client of each server sits down, moves and hears of a move."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import msgpack

from bench.speed.wire import TEXT, Failed, Socket, http

if TYPE_CHECKING:
    from bench.speed.targets import Target


class Client:
    """One connection in one room. Seats are 0 and 1; a spectator's is None."""

    def __init__(self, target: Target, room: str | None, seat: int | None) -> None:
        self.fail, self.room, self.seat = target.fail, room, seat
        self.port = target.servers[(seat or 0) % len(target.servers)].port
        self.socket = Socket(target.fail)
        self.heard: Callable[[Client, bytes], None] = lambda client, message: None
        self.plies = 0
        target.sockets.append(self.socket)

    async def enter(self) -> None:
        """Joins the room, after making it if `room` is None."""
        raise NotImplementedError

    def play(self, action: str) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        """Whatever tells the server that the game is over, beyond hanging up."""

    async def resume(self) -> None:
        """Comes back after a restart, or raises Failed with the server's word that the game is gone."""
        raise NotImplementedError


class ProtocolClient(Client):
    """Classique's protocol. A move carries an `id`, so it costs the server an `ok` besides the events."""

    token = None

    def send(self, t: str, **fields: Any) -> None:
        self.socket.send(msgpack.packb({"t": t, "id": 1 + self.plies, **fields}))

    async def expect(self, t: str) -> dict:
        while (frame := msgpack.unpackb(await self.socket.next(), strict_map_key=False))["t"] != t:
            if frame["t"] == "error":
                raise Failed(f"{frame.get('code')}: {frame.get('message')}")
        return frame

    async def ask(self, t: str, **fields: Any) -> dict:
        self.send(t, **fields)
        return await self.expect("ok")

    async def hello(self) -> None:
        await self.socket.open(self.port, "/ws")
        self.token = (await self.ask("hello", token=self.token))["token"]

    async def watch(self) -> None:
        await self.ask("watch", room=self.room)
        self.step = (await self.expect("snapshot"))["step"]
        self.socket.hand_over(self.take)

    async def enter(self) -> None:
        await self.hello()
        if self.room is None:
            self.room = (await self.ask("create", game="chess", seat=0, clock={"base": 3600}))["room"]
        elif self.seat is not None:
            await self.ask("join", room=self.room)
        await self.watch()

    def take(self, message: bytes) -> None:
        frame = msgpack.unpackb(message, strict_map_key=False)
        if frame["t"] == "event":
            self.step = frame["step"]
            if frame["kind"] == "move":
                self.heard(self, message)
        elif frame["t"] == "error":
            self.fail(f"{frame.get('code')}: {frame.get('message')}")

    def play(self, action: str) -> None:
        self.send("act", room=self.room, step=self.step, action=action)

    def leave(self) -> None:
        self.socket.take = lambda message: None
        if self.seat == 0:
            self.send("resign", room=self.room)

    async def resume(self) -> None:
        await self.hello()
        await self.watch()


class BoardgameClient(Client):
    """boardgame.io's lobby over HTTP, then its socket.io events on a websocket from the start."""

    credentials = None

    def emit(self, *event: Any) -> None:
        self.socket.send(b"42/chess," + json.dumps(event, separators=(",", ":")).encode(), TEXT)

    async def enter(self) -> None:
        if self.room is None:
            self.room = (await http(self.port, "/games/chess/create", {"numPlayers": 2}))["matchID"]
        self.player = None if self.seat is None else str(self.seat)
        if self.player:
            who = {"playerID": self.player, "playerName": "guest"}
            self.credentials = (await http(self.port, f"/games/chess/{self.room}/join", who))[
                "playerCredentials"
            ]
        await self.sync()

    async def sync(self) -> None:
        await self.socket.open(self.port, "/socket.io/?EIO=4&transport=websocket")
        await self.socket.next()
        self.socket.send(b"40/chess,", TEXT)
        await self.socket.next()
        self.emit("sync", self.room, self.player, self.credentials, 2)
        while not (await self.socket.next()).startswith(b'42/chess,["sync"'):
            pass
        self.socket.hand_over(self.take)

    def take(self, message: bytes) -> None:
        if message.startswith(b'42/chess,["update"'):
            self.heard(self, message)
        elif message == b"2":
            self.socket.send(b"3", TEXT)

    def play(self, action: str) -> None:
        move = {"type": "play", "args": [action], "playerID": self.player, "credentials": self.credentials}
        self.emit("update", {"type": "MAKE_MOVE", "payload": move}, self.plies, self.room, self.player)

    async def resume(self) -> None:
        await http(self.port, f"/games/chess/{self.room}")
        await self.sync()


class ColyseusClient(Client):
    """Colyseus's matchmaking over HTTP, then its frames. Each patch of the state is a move."""

    JOIN, ERROR, DATA, STATE, PATCH = 10, 11, 13, 14, 15
    OPENING = b"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

    async def enter(self) -> None:
        path = "create/chess" if self.room is None else f"joinById/{self.room}"
        place = await http(self.port, f"/matchmake/{path}", {})
        self.room = place["roomId"]
        await self.socket.open(self.port, f"/{place['processId']}/{self.room}?sessionId={place['sessionId']}")
        if (message := await self.socket.next())[0] & 31 != self.JOIN:
            raise Failed(f"not let in: {message[:80]!r}")
        self.socket.send(bytes([self.JOIN]))
        while (await self.socket.next())[0] & 31 != self.STATE:
            pass
        self.socket.hand_over(self.take)

    def take(self, message: bytes) -> None:
        code = message[0] & 31
        if code == self.PATCH and self.OPENING not in message:  # the first tick sends the opening state again
            self.heard(self, message)
        elif code in (self.ERROR, self.DATA):
            self.fail(f"refused: {message[:80]!r}")

    def play(self, action: str) -> None:
        self.socket.send(bytes([self.DATA]) + msgpack.packb("play") + msgpack.packb(action))

    resume = enter
