"""Tables of bots that play one game after another, and keep all that they are told."""

import asyncio
import contextlib
import itertools
import random
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from typing import TypeVar

from classique.client import Client, Clock, Frame, Refused, Room
from tests.rig.waiting import eventually

T = TypeVar("T")
Scores = dict[tuple[int, int], tuple[list[str], list[int]]]
"""By round and board: its players, and the winning seats that were confirmed last."""
TABLES = [
    ("chess", 2, {}),
    ("backgammon", 2, {"options": {"points": 3}}),
    ("draughts", 2, {}),
    ("dominoes", 3, {"options": {"players": 3, "points": 30}}),
]
_RESIGN_ONE_IN = 50
_WINDING_DOWN_SECONDS = 90


@dataclass
class Witness:
    confirmed: list[tuple[str, int, int, str]] = field(default_factory=list)
    """The room, seat, step and action of every `act` that got its `ok`."""
    streams: list[tuple[str, int | None, list[Frame]]] = field(default_factory=list)
    """The room, seat and frames of every player and spectator."""
    accounts: list[str] = field(default_factory=list)
    tokens: dict[str, str] = field(default_factory=dict)
    """By player."""
    tournaments: list[str] = field(default_factory=list)
    seasons: dict[str, list[str]] = field(default_factory=dict)
    """Each with its evenings that are over."""
    wooden: dict[str, Scores] = field(default_factory=dict)
    """By evening."""
    reviews: dict[str, Frame] = field(default_factory=dict)
    """By room, each as it was first read when done."""
    complaints: list[str] = field(default_factory=list)


async def insisting(ask: Callable[[], Awaitable[T]], done_if: str = "") -> T | None:
    """As a person who clicks again. `done_if` is the code that shows an earlier try to have worked."""
    while True:
        try:
            return await ask()
        except Refused as refusal:
            if refusal.code == done_if:
                return None
            if refusal.code != "unavailable":
                raise
        except ConnectionError:
            pass
        await asyncio.sleep(0.2)


class Bots:
    def __init__(self, addresses: list[str], pause: float, seed: int) -> None:
        self._addresses, self._pause, self._seed = addresses, pause, seed
        self.witness = Witness()
        self._seated = self._rooms = 0
        self.stopping = False
        self._tables: list[asyncio.Task[None]] = []

    @contextlib.asynccontextmanager
    async def playing(self, rooms: int) -> AsyncIterator[None]:
        """On leaving, every game is ended, and every bot has heard that."""
        self._rooms = rooms
        tables = self._tables
        for number in range(rooms):
            self.add(f"a table of {TABLES[number % len(TABLES)][0]}", self._table(number))
        try:
            await eventually(lambda: self._seated == rooms or self.witness.complaints, 120)
            yield
            self.stopping = True
            _, stuck = await asyncio.wait(
                tables, timeout=5 if self.witness.complaints else _WINDING_DOWN_SECONDS
            )
            self.witness.complaints += [f"{each.get_name()} did not end" for each in stuck]
        finally:
            for table in tables:
                table.cancel()
            await asyncio.wait(tables)

    def add(self, name: str, job: Coroutine[None, None, None]) -> None:
        """The job must end once `stopping` is set."""

        async def complaining() -> None:
            try:
                await job
            except Exception as error:
                self.witness.complaints.append(f"a bot at {name} gave up: {error!r}")

        self._tables.append(asyncio.create_task(complaining(), name=name))

    async def get_going(self) -> None:
        """Waits until play has resumed, so that the next fault meets moves in flight."""
        enough = len(self.witness.confirmed) + self._rooms // 2
        try:
            await eventually(lambda: len(self.witness.confirmed) > enough or self.witness.complaints, 60)
        except TimeoutError:
            self.witness.complaints.append("play did not resume")

    async def _table(self, number: int) -> None:
        game, seats, table = TABLES[number % len(TABLES)]
        chooser, rated = random.Random(f"{self._seed}/{number}"), number // len(TABLES) % 2 == 0
        # A clock of its own keeps the table's seeks apart from all others.
        table = table | {"clock": Clock(3000 + number, 1), "rated": rated}
        async with contextlib.AsyncExitStack() as stack:
            *players, spectator = [
                await stack.enter_async_context(self.client(chooser)) for _ in range(seats + 1)
            ]
            for seat, player in enumerate(players if rated else ()):
                await player.register(f"bot-{number}-{seat}", "a bot's password")
                self.witness.accounts.append(player.player.id)
            self.witness.tokens |= {each.player.id: each.token for each in players}
            # A second tab of one player, on any node, sends each of their actions as well.
            tab = await stack.enter_async_context(self.client(chooser, players[0].token))
            for played in itertools.count():
                rooms = await asyncio.gather(*(player.seek(game, **table) for player in players))
                rooms += [await each.watch(rooms[0].id) for each in (spectator, tab)]
                self._seated += not played
                await asyncio.gather(*(self.play(room, number) for room in rooms))
                if self.stopping:
                    return

    def client(self, chooser: random.Random, token: str | None = None) -> Client:
        return Client(chooser.sample(self._addresses, len(self._addresses)), token=token)

    async def play(self, room: Room, number: int, resign_one_in: int = _RESIGN_ONE_IN) -> None:
        self.witness.streams.append((room.id, room.seat, room.frames))
        async for turn in room.turns():
            chooser = random.Random(f"{self._seed}/{number}/{turn.step}/{turn.actions}")
            await asyncio.sleep(chooser.random() * 2 * self._pause)
            try:
                # In a tournament, whoever gives up before both have moved is taken to have left.
                if (self.stopping and turn.step > 2) or (
                    turn.step > 10 and not chooser.randrange(resign_one_in)
                ):
                    await room.resign()
                else:
                    await room.act(action := chooser.choice(turn.actions), turn.step)
                    self.witness.confirmed.append((room.id, room.seat, turn.step, action))
            except Refused as refusal:
                if refusal.code != "conflict":
                    raise
        await room.until(lambda: room.result)
        await room.unwatch()
