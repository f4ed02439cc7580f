"""Tables of bots that play one game after another, and keep all that they are told."""

import asyncio
import contextlib
import itertools
import random
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from bench.tournaments.checker import Rooms
from classique.client import Client, Clock, Frame, Refused, Room
from classique.engine.games import GAMES, stored_table
from classique.lobby.redis.client import RedisClient
from tests.rig.waiting import eventually

T = TypeVar("T")
Scores = dict[tuple[int, int], tuple[list[str], list[int]]]
"""By round and board: its players, and the winning seats that were confirmed last."""
TABLES = [
    ("chess", {}),
    ("backgammon", {"points": 3}),
    ("draughts", {}),
    ("dominoes", {"players": 3, "points": 30}),
]
"""Each game, with the options of its first variant."""
_RESIGN_ONE_IN = 50
_WINDING_DOWN_SECONDS = 90


class Stored(NamedTuple):
    """What is there after the run."""

    redis: RedisClient
    rooms: Rooms
    url: str


Findings = AsyncIterator[tuple[str, object, object]]
"""What was looked at, what it is, and what it should be."""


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
    audits: dict[str, Callable[[Stored], Findings]] = field(default_factory=dict)
    """The checks that stories bring along, by what each counts."""
    complaints: list[str] = field(default_factory=list)


async def insisting(ask: Callable[[], Awaitable[T]], done_if: str = "") -> T | None:
    """As a person who clicks again. `done_if` is the code that shows an earlier try to have worked."""
    while True:
        try:
            return await ask()
        except Refused as refusal:
            if refusal.code == done_if:
                return None
            if refusal.code not in ("unavailable", "rate_limited"):
                raise
        except ConnectionError:
            pass
        await asyncio.sleep(0.2)


async def invited(host: Client, guest: Client, game: str, **table: object) -> list[Room]:
    """A `create` whose answer is lost may leave an invitation that nobody takes."""
    own = await insisting(lambda: host.create(game, invite=guest.player.id, **table))
    return [own, await guest.join(own.id)]


class Bots:
    def __init__(self, addresses: list[str], pause: float, seed: int, every_variant: bool) -> None:
        self.addresses, self._pause, self._seed = addresses, pause, seed
        self._every_variant = every_variant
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
        game, options = TABLES[number % len(TABLES)]
        rules, tables = GAMES[game], [stored_table(game, None, options)]
        if self._every_variant:
            # The latest come first, so that a short run has them.
            tables[:0] = [stored_table(game, each, None) for each in reversed(rules.variants[1:])]
        seats = max(map(rules.seats, tables))
        chooser, rated = random.Random(f"{self._seed}/{number}"), number // len(TABLES) % 2 == 0
        # A clock of its own keeps the table's seeks apart from all others.
        terms = {"clock": Clock(3000 + number, 1), "rated": rated}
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
            for played, table in enumerate(itertools.cycle(tables)):
                wish = terms | {"variant": table.variant, "options": table.options}
                rooms = await asyncio.gather(
                    *(each.seek(game, **wish) for each in players[: rules.seats(table)])
                )
                rooms += [await each.watch(rooms[0].id) for each in (spectator, tab)]
                self._seated += not played
                await asyncio.gather(*(self.play(room, number) for room in rooms))
                if self.stopping:
                    return

    def client(self, chooser: random.Random, token: str | None = None) -> Client:
        return Client(chooser.sample(self.addresses, len(self.addresses)), token=token)

    @contextlib.asynccontextmanager
    async def visitor(self, chooser: random.Random, token: str | None = None) -> AsyncIterator[Client]:
        """A client that may come while every node is down."""
        async with contextlib.AsyncExitStack() as stack:
            yield await insisting(lambda: stack.enter_async_context(self.client(chooser, token)))

    async def rounds(self, chooser: random.Random, rest: float) -> AsyncIterator[int]:
        """Counts from 0 until the run stops, with up to `rest` seconds in between. There is always one."""
        for number in itertools.count():
            yield number
            if not self.stopping:
                await asyncio.sleep(chooser.uniform(0, rest))
            if self.stopping:
                return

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
