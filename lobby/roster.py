"""Who is connected to this node."""

from typing import Protocol

from classique.lobby.background import Background


class Member(Protocol):
    async def recheck(self) -> None:
        """The player may have been renamed, logged out or banned."""


class Roster:
    def __init__(self, background: Background) -> None:
        self._background = background
        self._members: dict[str, tuple[Member, ...]] = {}

    def __len__(self) -> int:
        return len(self._members)

    def __contains__(self, player: str) -> bool:
        return player in self._members

    def add(self, player: str, member: Member) -> None:
        self._members[player] = (*self._members.get(player, ()), member)

    def remove(self, player: str, member: Member) -> None:
        if others := tuple(each for each in self._members.pop(player) if each is not member):
            self._members[player] = others

    def hear(self, message: bytes) -> None:
        for member in self._members.get(message.decode(), ()):
            self._background.spawn(member.recheck())

    def missed(self) -> None:
        for player in self._members:
            self.hear(player.encode())
