"""Who is connected to this node."""

from typing import Generic, Protocol, TypeVar

from classique.lobby.background import Background


class Member(Protocol):
    async def recheck(self) -> None:
        """The player may have been renamed, logged out or banned."""


M = TypeVar("M", bound=Member)


class Roster(Generic[M]):
    def __init__(self, background: Background) -> None:
        self._background = background
        self._members: dict[str, tuple[M, ...]] = {}
        self.heard = 0
        """Grows with each change to any player, so that one who was not yet a member can tell."""

    def __len__(self) -> int:
        return len(self._members)

    def __contains__(self, player: object) -> bool:
        return player in self._members

    def of(self, player: str) -> tuple[M, ...]:
        return self._members.get(player, ())

    def add(self, player: str, member: M) -> None:
        self._members[player] = (*self._members.get(player, ()), member)

    def remove(self, player: str, member: M) -> None:
        if others := tuple(each for each in self._members.pop(player) if each is not member):
            self._members[player] = others

    def hear(self, message: bytes) -> None:
        self.heard += 1
        for member in self.of(message.decode()):
            self._background.spawn(member.recheck())

    def missed(self) -> None:
        self.heard += 1
        for player in self._members:
            self.hear(player.encode())
