"""A room as the client sees it, kept current by the room's stream."""

from collections.abc import AsyncIterator, Callable
from typing import cast

from classique.client.changes import Changes
from classique.client.connection import Connection
from classique.client.generated.events import AnyEvent, StateEvent
from classique.client.generated.frames import Snapshot
from classique.client.generated.values import Status, View
from classique.client.socket import Pushed
from classique.client.values import ChatLine, Frame, Offer, Player, Refused, Result, Turn, What, plain
from classique.protocol import requests
from classique.protocol.levels import LevelName

_RESENT_LINES = 100
"""The server sends up to this many old lines of chat again after each `watch`."""


class Room:
    """Made by `Client.watch`, `seek`, `create` and `join`. Its attributes change as events arrive."""

    def __init__(self, connection: Connection, room: str, me: Callable[[], Player]) -> None:
        self._request, self._me = connection.request, me
        self._changes = Changes()
        self._legal: Turn | None = None
        self._at: int | None = None
        self._restarts = 0
        self.id = room
        self.game = ""
        self.status: Status = "waiting"
        self.players: list[Player | None] = []
        self.seat: int | None = None
        self.seq = self.step = 0
        self.turn: int | None = None
        self.view: View = {}
        self.clocks: list[int] | None = None
        self.deadline: int | None = None
        """The server's time at which the flag of the seat on turn falls."""
        self.paused = False
        self.holidays: list[int | None] = []
        """For each seat, when its holiday ends, which may be past. Empty if nobody has been away."""
        self.moves: list[Frame] = []
        self.result: Result | None = None
        self.gone: set[int] = set()
        """The seats that have left a game that went on."""
        self.online: list[bool] = []
        self.claimable: list[int | None] = []
        """For each seat that is away, the server's time from which it can be claimed against."""
        self.spectators = 0
        self.offers: list[Offer] = []
        self.next: str | None = None
        """The room of the rematch."""
        self.lines: list[ChatLine] = []
        self.ratings: list[tuple[int, int]] | None = None
        """Each seat's rating before and after, once a rated game has been counted."""
        self.frames: list[Frame] = []
        """Every snapshot and event, in the order in which they came."""

    async def act(self, action: str, step: int | None = None) -> None:
        """Plays at `step`, by default the current one, and returns once the action's events are here."""
        step = self.step if step is None else step
        arrived = len(self.frames)
        await self._request(requests.Act(self.id, step, action))
        await self.until(lambda: self.step > step or len(self.frames) > arrived)

    async def legal(self) -> list[str]:
        return (await self._request(requests.Legal(self.id)))["actions"]

    async def hint(self) -> str:
        """The engine's action for me, in a casual game against the computer."""
        return (await self._request(requests.Hint(self.id)))["action"]

    async def resign(self) -> None:
        await self._request(requests.Resign(self.id))
        await self.until(self._is_over_for_me)

    async def abort(self) -> None:
        await self._request(requests.Abort(self.id))
        await self.until(lambda: self.result or self.seat is None)

    async def fill(self, computer: int | LevelName) -> None:
        """Gives the free seats to the computer, at the level of this number or name."""
        await self._request(requests.Fill(self.id, computer))

    async def offer(self, what: What, *, lapse: bool = False, level: int | None = None) -> None:
        """`level` goes with `concede`: 1 for a single game, 2 for a gammon, 3 for a backgammon."""
        await self._request(requests.Offer(self.id, what, lapse, level))

    async def retract(self, what: What) -> None:
        await self._request(requests.Retract(self.id, what))

    async def accept(self, what: What) -> None:
        await self._request(requests.Accept(self.id, what))

    async def decline(self, what: What) -> None:
        await self._request(requests.Decline(self.id, what))

    async def claim(self) -> None:
        await self._request(requests.Claim(self.id))

    async def resume(self) -> None:
        """Ends a pause. Everybody must be watching, unless it has lasted 14 days."""
        await self._request(requests.Resume(self.id))
        await self.until(lambda: not self.paused)

    async def give_time(self) -> None:
        await self._request(requests.GiveTime(self.id))

    async def berserk(self) -> None:
        await self._request(requests.Berserk(self.id))

    async def autoplay(self, *, moves: bool = False, rolls: bool = False) -> None:
        """Has the server play my forced `moves`, and make my `rolls` where I could double instead."""
        await self._request(requests.Autoplay(self.id, moves, rolls))

    async def chat(self, text: str) -> None:
        await self._request(requests.Chat(self.id, text))

    async def unwatch(self) -> None:
        self._changes.fail(ConnectionError("the room is no longer watched"))
        await self._request(requests.Unwatch(self.id))

    async def until(self, condition: Callable[[], object]) -> None:
        """Returns when the condition holds. It is tried after each frame."""
        await self._changes.until(condition)

    async def turns(self) -> AsyncIterator[Turn]:
        """Each of my turns, once, until the game is over or I have left it."""
        given: tuple[Turn | None, int] = (None, 0)

        def has_news() -> bool:
            return bool(self._is_over_for_me() or (self._legal and (self._legal, self._restarts) != given))

        while True:
            await self.until(has_news)
            if self._legal is None:
                return
            # The same turn comes again if Redis has lost the move that was made in it, or a pause refused it.
            given = (self._legal, self._restarts)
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

    def _watch_request(self) -> requests.Watch:
        """Asks for all that follows the last frame, or for a snapshot if `_at` is None."""
        return requests.Watch(self.id, after=None if self._at is None else self.seq, at=self._at, legal=True)

    def _is_after_gap(self, frame: Pushed) -> bool:
        return frame["t"] == "event" and bool(self.frames) and frame["seq"] > self.seq + 1

    def _receive(self, frame: Pushed) -> None:
        match frame["t"]:
            case "snapshot":
                self._reset(frame)
            case "event" if self.frames and frame["seq"] == self.seq + 1:
                self._apply(frame)
            case "legal" if frame["step"] == self.step:
                self._legal = Turn(self.step, self.view, tuple(frame["actions"]))
            case "presence":
                self.online, self.spectators = frame["online"], frame["spectators"]
                self.claimable = frame.get("claimable") or []
            case "chat" if not any(line.at == frame["at"] for line in self.lines[-_RESENT_LINES:]):
                self.lines.append(ChatLine(Player.of(frame["player"]), frame["text"], frame["at"]))
            case "ratings":
                self.ratings = [(change["before"], change["after"]) for change in frame["ratings"]]
            case "error":
                self._changes.fail(Refused.of(frame))
        self._changes.notify()

    def _reset(self, snapshot: Snapshot) -> None:
        self.game, self.status, self.seat = snapshot["game"], snapshot["status"], snapshot.get("seat")
        self.players = [Player.of(player) if player else None for player in snapshot["players"]]
        self.moves = [plain(move) for move in snapshot["moves"]]
        self.result = Result.of(result) if (result := snapshot.get("result")) else None
        self.gone = set(snapshot.get("gone") or ())
        self.offers = [
            Offer(offer["seat"], offer["what"], offer.get("level")) for offer in snapshot["offers"]
        ]
        self.next = snapshot.get("next")
        self.paused, self.holidays = snapshot.get("paused", False), snapshot.get("holidays", [])
        self._restarts += 1
        self._set_state(snapshot)
        self._record(snapshot)

    def _apply(self, event: AnyEvent) -> None:
        match event["kind"]:
            case "join" | "leave" if self.status == "waiting":
                self.players[event["seat"]] = Player.of(event["player"]) if event["kind"] == "join" else None
                if event["player"]["id"] == self._me().id:
                    self.seat = event["seat"] if event["kind"] == "join" else None
            case "join":
                self.players[event["seat"]] = Player.of(event["player"])
            case "leave":
                self.gone.add(event["seat"])
                if event["seat"] == self.seat:
                    self._legal = None
            case "start":
                self.status = "playing"
            case "move" | "roll":
                self.moves.append(plain(event))
                self.offers = [offer for offer in self.offers if offer.seat == event["seat"]]
            case "round":
                self.offers = []
            case "offer":
                self.offers.append(Offer(event["seat"], event["what"], event.get("level")))
            case "decline":
                self.offers = [offer for offer in self.offers if offer.what != event["what"]]
            case "takeback":
                self.moves, self.offers = self.moves[: -event["undone"]], []
            case "pause" | "resume":
                self.paused, self.offers = event["kind"] == "pause", []
                self._restarts += 1
            case "clock":
                self.holidays = event.get("holidays", self.holidays)
            case "rematch":
                self.next, self.offers = event["next"], []
            case "end":
                self.status, self.result = "ended", Result.of(event["result"])
                self.turn, self.clocks, self._legal = None, event.get("clocks"), None
                self.offers, self.paused, self.deadline = [], False, None
        if event.get("view") is not None:
            self._set_state(cast(StateEvent, event))
        self._record(event)

    def _set_state(self, state: Snapshot | StateEvent) -> None:
        self.turn, self.view, self.clocks = state.get("turn"), state.get("view") or {}, state.get("clocks")
        self.deadline, self._legal = state.get("deadline"), None

    def _record(self, frame: Snapshot | AnyEvent) -> None:
        self.seq, self.step, self._at = frame["seq"], frame["step"], frame["at"]
        self.frames.append(plain(frame))
