"""What a node knows about one connection: who it is, and what it follows."""

import math
from collections.abc import Awaitable, Callable, Iterable
from typing import Generic, NamedTuple, Protocol, TypeVar

from classique.engine.refusals import Conflict, Forbidden, RateLimited, Unauthorized
from classique.engine.table import Table
from classique.lobby.moderation import measures
from classique.lobby.players import contacts, roll_call
from classique.lobby.players.tokens import is_for_program
from classique.lobby.reviews.search import Search
from classique.lobby.rooms.audience import Receiver, Watcher
from classique.lobby.rooms.room import Room
from classique.lobby.tournaments.competition import Competition
from classique.protocol import requests
from classique.protocol.answers import Ok
from classique.protocol.values import Player
from classique.server.addresses import Source
from classique.server.limits import Allowance
from classique.server.site import Site

TRY_AGAIN_MS = 10_000
_DISCARDS_TO_A_TABLE = _SLOW_GAMES_TO_A_TABLE = 3
_GAMES_TO_A_TABLE = 5
"""More, so that slow games never keep a player from one in real time."""
_ACTIONS_TO_A_REQUEST = 10
A = TypeVar("A", bound=Ok, covariant=True)


class OkThen(NamedTuple, Generic[A]):
    """A handler's answer, and what must be sent straight after it with nothing in between."""

    ok: A
    then: Callable[[], None]


class OkLater(NamedTuple, Generic[A]):
    """A slow answer that changes nothing, so the connection's next requests need not wait for it."""

    ok: Callable[[], Awaitable[A]]


class Peer(Protocol):
    def measure_lag(self) -> int:
        """The last round trip in milliseconds. If that is old, the request's answer times a new one."""

    async def until_drained(self) -> None:
        """Waits while the client reads what has piled up for it, but not for one that has stalled."""

    async def prepare(self, message: bytes) -> None:
        """Makes a long message quick to send, if it is the next such."""

    def ping(self, on_pong: Callable[[], None]) -> None:
        """Only the last one given is called."""

    def expect_hello(self, expected: bool) -> None: ...

    def close_for_policy(self, reason: str) -> None: ...


class Session:
    __slots__ = (
        "_chat",
        "_player",
        "admitted",
        "allowance",
        "attended",
        "awaits_hint",
        "blocked",
        "hidden",
        "node",
        "peer",
        "receiver",
        "search",
        "site",
        "source",
        "token",
        "wants_changes",
        "watched",
    )

    def __init__(self, site: Site, source: Source, peer: Peer, receiver: Receiver) -> None:
        self.site, self.node, self.source, self.receiver = site, site.node, source, receiver
        self.peer, self.token = peer, ""
        self.allowance = Allowance(site.requests)
        self._chat: Allowance | None = None
        self._player: Player | None = None
        self.admitted = False
        """Whether it has said hello and, on a server for members, is one."""
        self.watched: dict[str, Room] = {}
        self.attended: dict[str, Competition] = {}
        self.blocked: tuple[str, ...] = ()
        self.hidden = self.awaits_hint = False
        self.search: Search | None = None
        self.wants_changes = False
        """Whether it has asked for `mine` or `contacts`, and so is told when they may have changed."""

    @property
    def tag(self) -> str:
        return f"{self.node.services.node}:{id(self)}"

    def has_blocked(self, player: str) -> bool:
        return player in self.blocked

    @property
    def greeted(self) -> bool:
        return self._player is not None

    @property
    def player(self) -> Player:
        assert self._player, "only hello and ping are handled before there is a player"
        return self._player

    @property
    def is_program(self) -> bool:
        return is_for_program(self.token)

    async def moderates(self) -> bool:
        """Redis is asked each time, so that a moderator's rights end with the command that ends them."""
        return not self.is_program and await measures.is_moderator(self.node.redis, self.player.id)

    def allows_more(self) -> bool:
        try:
            self.allowance.spend()
        except RateLimited:
            return False
        return True

    def pace_chat(self) -> None:
        self._chat = self._chat or Allowance(self.site.chat)
        self._chat.spend()

    def pay_for_actions(self, count: int) -> None:
        """To play many through costs as much as several requests."""
        self.allowance.spend(count // _ACTIONS_TO_A_REQUEST)

    def end_search(self) -> None:
        if self.search:
            self.search.end()
        self.search = None

    def become(self, player: Player, token: str) -> None:
        """Another player's seats and seek must not stay with the connection."""
        if self._player is None or self._player.id != player.id:
            self.end()
            self.node.online.add(player.id, self)
            self.peer.expect_hello(False)
        self._player, self.token = player, token
        self.admitted = player.account or not self.node.policy.members_only
        if self.admitted:
            self.node.online.describe(player)

    def deliver(self, frame: bytes, skipped: str) -> None:
        if self.admitted and (not skipped or skipped != self.tag):
            self.receiver.send(frame)

    def note_change(self, frame: bytes) -> None:
        if self.wants_changes:
            self.receiver.send(frame)

    def answer_roll_call(self) -> None:
        if not self.hidden:
            node, player = self.node, self.player.id
            self.peer.ping(lambda: node.tasks.spawn(roll_call.answer(node.redis, player)))

    async def recheck(self) -> None:
        if not (token := self.token):
            return
        try:
            player = await self.node.tokens.owner(token)
            blocked = await contacts.listed(self.node.redis, player.id, "blocks")
        except (Unauthorized, Forbidden) as refusal:
            if token == self.token:
                self.peer.close_for_policy(refusal.code)
        else:
            if token == self.token:
                self.become(player, token)
                self.blocked = tuple(blocked)

    async def check_open_tables(self) -> None:
        most = self.site.limits.open_tables
        if most == math.inf:
            return
        listings, now = self.node.listings, self.node.heartbeat.now()
        if wait := await listings.wait_after_discards(self.player.id, _DISCARDS_TO_A_TABLE * int(most), now):
            raise RateLimited(
                "limit.discarded_tables", "you have made many tables and not played; wait a little", wait
            )
        if await listings.has_made(self.player.id, most):
            raise RateLimited(
                "limit.open_tables",
                "you have {most} tables open; end one first",
                TRY_AGAIN_MS,
                most=int(most),
            )

    async def check_new_game(self, tables: Iterable[Table]) -> None:
        """Unfinished games stay in Redis, and `hello` and `mine` read all of a player's."""
        self.source.spend("games")
        live = all(table.is_real_time for table in tables)
        most = (_GAMES_TO_A_TABLE if live else _SLOW_GAMES_TO_A_TABLE) * self.site.limits.open_tables
        if most < math.inf and await self.node.listings.count_unfinished(self.player.id) >= most:
            raise Conflict(
                "limit.unfinished_games", "you have {most} unfinished games; end one first", most=int(most)
            )

    def make_room_for(self, room: str) -> None:
        """At the limit, the stream of a finished game gives way, so a bot need not tidy up."""
        most, mine = self.site.limits.watched_rooms, self.node.online.of(self.player.id)
        if room in self.watched or most == math.inf or sum(len(each.watched) for each in mine) < most:
            return None
        for watched in self.watched.values():
            if watched.state is None or watched.match.result:
                return self.unwatch(watched.id)
        raise RateLimited(
            "limit.watched_rooms", "a player may watch {most} rooms", TRY_AGAIN_MS, most=int(most)
        )

    def watch(self, room: Room, request: requests.Watch) -> None:
        self.watched[room.id] = room
        watcher = Watcher(
            self.receiver, self.player.id, bool(request.legal), bool(request.hidden), self.has_blocked
        )
        room.add_watcher(watcher, request)

    def unwatch(self, room: str) -> None:
        if watched := self.watched.pop(room, None):
            watched.audience.remove(self.receiver)

    def attend(self, competition: Competition) -> None:
        self.attended[competition.id] = competition
        competition.audience.add(self.receiver, self.player.id, self.has_blocked, competition.chat.lines)

    def unattend(self, tournament: str) -> None:
        if attended := self.attended.pop(tournament, None):
            attended.audience.remove(self.receiver)

    def end(self) -> None:
        if self._player is None:
            return
        for room in list(self.watched):
            self.unwatch(room)
        for tournament in list(self.attended):
            self.unattend(tournament)
        self.end_search()
        self.node.feed.remove(self.receiver)
        self.node.matcher.hang_up(self)
        self.node.online.remove(self._player.id, self)
        self._player, self.token, self.blocked, self.admitted = None, "", (), False
