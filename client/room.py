"""A room as the client sees it, kept current by the room's stream."""

from collections.abc import AsyncIterator, Callable
from typing import Any, Literal

from classique.client.changes import Changes
from classique.client.connection import Connection
from classique.client.values import Frame, Player, Refused, Result, Turn


class Room:
    """Made by `Client.watch`, `seek`, `create` and `join`. Its attributes change as events arrive."""

    def __init__(self, connection: Connection, room: str, me: Callable[[], Player]) -> None:
        self._connection, self._me = connection, me
        self._changes = Changes()
        self._legal: Turn | None = None
        self._at: int | None = None
        self._snapshots = 0
        self.id = room
        self.game = ""
        self.status: Literal["waiting", "playing", "ended"] = "waiting"
        self.players: list[Player | None] = []
        self.seat: int | None = None
        self.seq = self.step = 0
        self.turn: int | None = None
        self.view: dict[str, Any] = {}
        self.clocks: list[int] | None = None
        self.moves: list[Frame] = []
        self.result: Result | None = None
        self.gone: set[int] = set()
        """The seats that have left a game that went on."""
        self.online: list[bool] = []
        self.spectators = 0
        self.frames: list[Frame] = []
        """Every snapshot and event, in the order in which they came."""

    async def act(self, action: str, step: int | None = None) -> None:
        """Plays at `step`, by default the current one, and returns once the action's events are here."""
        step = self.step if step is None else step
        arrived = len(self.frames)
        await self._request("act", step=step, action=action)
        await self.until(lambda: self.step > step or len(self.frames) > arrived)

    async def legal(self) -> list[str]:
        return list((await self._request("legal"))["actions"])

    async def resign(self) -> None:
        await self._request("resign")
        await self.until(self._is_over_for_me)

    async def abort(self) -> None:
        await self._request("abort")
        await self.until(lambda: self.result or self.seat is None)

    async def unwatch(self) -> None:
        self._changes.fail(ConnectionError("the room is no longer watched"))
        await self._request("unwatch")

    async def until(self, condition: Callable[[], object]) -> None:
        """Returns when the condition holds. It is tried after each frame."""
        await self._changes.until(condition)

    async def turns(self) -> AsyncIterator[Turn]:
        """Each of my turns, once, until the game is over or I have left it."""
        given: tuple[Turn | None, int] = (None, 0)

        def has_news() -> bool:
            return bool(self._is_over_for_me() or (self._legal and (self._legal, self._snapshots) != given))

        while True:
            await self.until(has_news)
            if self._legal is None:
                return
            # After a snapshot the same turn may be due again, since Redis may have lost its answer.
            given = (self._legal, self._snapshots)
            yield self._legal

    async def events(self) -> AsyncIterator[Frame]:
        """`frames` from the first on, and then as they come, until the game is over."""
        given = 0

        def has_news() -> bool:
            return bool(self.result or given < len(self.frames))

        while True:
            await self.until(has_news)
            if given == len(self.frames):
                return
            given += 1
            yield self.frames[given - 1]

    def _is_over_for_me(self) -> bool:
        return self.result is not None or self.seat in self.gone

    async def _request(self, t: str, **fields: Any) -> Frame:
        return await self._connection.request(t, lambda: {"room": self.id, **fields})

    def _watch_fields(self) -> Frame:
        return {"room": self.id, "legal": True, "after": self.seq if self.frames else None, "at": self._at}

    def _hear(self, frame: Frame) -> None:
        match frame["t"]:
            case "snapshot":
                self._reset(frame)
            case "event" if self.frames and frame["seq"] == self.seq + 1:
                self._apply(frame)
            case "legal" if frame["step"] == self.step:
                self._legal = Turn(self.step, self.view, tuple(frame["actions"]))
            case "presence":
                self.online, self.spectators = frame["online"], frame["spectators"]
            case "error":
                self._changes.fail(Refused(frame["code"], frame["message"]))
        self._changes.notify()

    def _reset(self, snapshot: Frame) -> None:
        self.game, self.status, self.seat = snapshot["game"], snapshot["status"], snapshot.get("seat")
        self.players = [Player.of(player) if player else None for player in snapshot["players"]]
        self.moves = list(snapshot["moves"])
        self.result = Result.of(snapshot["result"]) if snapshot.get("result") else None
        self.gone = set(snapshot.get("gone") or ())
        self._snapshots += 1
        self._show(snapshot)
        self._note(snapshot)

    def _apply(self, event: Frame) -> None:
        match event["kind"]:
            case "join" | "leave" if self.status == "waiting":
                self.players[event["seat"]] = Player.of(event["player"]) if event["kind"] == "join" else None
                if event["player"]["id"] == self._me().id:
                    self.seat = event["seat"] if event["kind"] == "join" else None
            case "leave":
                self.gone.add(event["seat"])
                if event["seat"] == self.seat:
                    self._legal = None
            case "start":
                self.status = "playing"
            case "move" | "roll":
                self.moves.append(event)
            case "end":
                self.status, self.result = "ended", Result.of(event["result"])
                self.turn, self.clocks, self._legal = None, event.get("clocks"), None
        if event.get("view") is not None:
            self._show(event)
        self._note(event)

    def _show(self, state: Frame) -> None:
        self.turn, self.view, self.clocks = state.get("turn"), state.get("view") or {}, state.get("clocks")
        self._legal = None

    def _note(self, frame: Frame) -> None:
        self.seq, self.step, self._at = frame["seq"], frame["step"], frame["at"]
        self.frames.append(frame)
