"""What all the connections of one worker share."""

import asyncio
from typing import Any

from classique.lobby.node import Node
from classique.server.addresses import Addresses
from classique.server.limits import Limits


class Site:
    def __init__(self, node: Node, limits: Limits) -> None:
        self.node, self.limits = node, limits
        self.loop = asyncio.get_running_loop()
        self.unready: set[Any] = set()
        """The writers that cannot be written to directly just now."""
        self.addresses = Addresses(limits)
        self.requests, self.chat = limits.pace("requests"), limits.pace("chat")
