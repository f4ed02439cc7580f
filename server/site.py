"""What all the connections of one worker share."""

import asyncio
from typing import Any

from classique.lobby.node import Lobby
from classique.server.addresses import Addresses
from classique.server.limits import Limits


class Site:
    def __init__(self, lobby: Lobby, limits: Limits) -> None:
        self.lobby, self.limits = lobby, limits
        self.loop = asyncio.get_running_loop()
        self.unready: set[Any] = set()
        """The outlets that cannot be written to directly just now."""
        self.addresses = Addresses(limits)
        self.requests, self.chat = limits.pace("requests"), limits.pace("chat")
