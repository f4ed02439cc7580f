"""The players who are connected to this node, each with their connections."""

import itertools
from collections.abc import Callable, Container
from typing import Generic, Protocol, TypeVar

from classique.lobby.players import keys, notices, roll_call
from classique.lobby.redis.channels import Channels
from classique.lobby.tasks import Tasks
from classique.protocol import encode
from classique.protocol.frames import Changed
from classique.protocol.values import Player


class Connected(Protocol):
    @property
    def watched(self) -> Container[str]: ...

    async def recheck(self) -> None:
        """Looks the player up again, as they may have been renamed, logged out or banned."""

    def deliver(self, frame: bytes, skipped: str) -> None:
        """Sends a notice, unless this is the connection to skip."""

    def note_change(self, frame: bytes) -> None:
        """The answer to `mine` or `contacts` may have changed."""

    def answer_roll_call(self) -> None: ...


C = TypeVar("C", bound=Connected)


class _Inbox(Generic[C]):
    """One player's connections, which listen to the player's channel together."""

    __slots__ = ("connections",)

    def __init__(self) -> None:
        self.connections: tuple[C, ...] = ()

    def on_message(self, message: bytes) -> None:
        if message == roll_call.CALL:
            for connection in self.connections:
                connection.answer_roll_call()
            return
        letter = notices.read_letter(message)
        for connection in self.connections:
            if letter.is_change:
                connection.note_change(bytes(letter.frame))
            else:
                connection.deliver(bytes(letter.frame), letter.skipped)

    def on_resubscribed(self) -> None:
        for connection in self.connections:
            connection.note_change(encode(Changed()))


class Online(Generic[C]):
    def __init__(self, tasks: Tasks, channels: Channels) -> None:
        self._tasks, self._channels = tasks, channels
        self._inboxes: dict[str, _Inbox[C]] = {}
        self._bots: dict[str, Player] = {}
        self._accounts: dict[str, Player] = {}
        self._guests: dict[str, Player] = {}
        self.after_change: list[Callable[[str], None]] = []
        """Each is given the id of any player who has changed, wherever they are."""
        self.changes = 0
        """Counts the announcements that some player has changed.

        One that comes while a connection is saying hello does not reach it, since it is not listed here
        yet. The connection therefore compares this count before and after, and rechecks if it has grown.
        """

    def __len__(self) -> int:
        return len(self._inboxes)

    def __contains__(self, player: object) -> bool:
        return player in self._inboxes

    def of(self, player: str) -> tuple[C, ...]:
        return inbox.connections if (inbox := self._inboxes.get(player)) else ()

    def watches(self, player: str, stream: str) -> bool:
        return any(stream in connection.watched for connection in self.of(player))

    def newest(self, most: int) -> list[Player]:
        """Up to `most` people, accounts before guests, and as many bots. Of each, those who came last."""
        people = itertools.chain(reversed(self._accounts.values()), reversed(self._guests.values()))
        return [*itertools.islice(people, most), *itertools.islice(reversed(self._bots.values()), most)]

    def add(self, player: str, connection: C) -> None:
        if (inbox := self._inboxes.get(player)) is None:
            inbox = self._inboxes[player] = _Inbox()
            self._channels.listen(keys.player(player).encode(), inbox)
        inbox.connections += (connection,)

    def describe(self, player: Player) -> None:
        """Notes the present name of a player, if they have been added. A caller by HTTP has not."""
        if player.id not in self._inboxes:
            return
        own = self._bots if player.bot else self._accounts if player.account else self._guests
        for listed in (self._accounts, self._guests):
            if listed is not own:
                listed.pop(player.id, None)
        own[player.id] = player

    async def until_reachable(self, player: str) -> None:
        """From then on, no notice to the player misses this node unnoticed."""
        await self._channels.confirmed(keys.player(player).encode())

    def remove(self, player: str, connection: C) -> None:
        inbox = self._inboxes[player]
        inbox.connections = tuple(each for each in inbox.connections if each is not connection)
        if not inbox.connections:
            for listed in (self._inboxes, self._bots, self._accounts, self._guests):
                listed.pop(player, None)
            self._channels.unsubscribe(keys.player(player).encode())

    def on_message(self, message: bytes) -> None:
        """The id of a player who has changed."""
        self.changes += 1
        self._recheck(player := message.decode())
        for callback in self.after_change:
            callback(player)

    def on_resubscribed(self) -> None:
        self.changes += 1
        for player in self._inboxes:
            self._recheck(player)

    def _recheck(self, player: str) -> None:
        for connection in self.of(player):
            self._tasks.retry(connection.recheck)
