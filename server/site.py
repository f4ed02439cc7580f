"""What all the connections of one worker share."""

import asyncio
from typing import Any

from classique.lobby.node import Node
from classique.lobby.upkeep.backup.unfinished import RestoreWatch
from classique.server.addresses import Addresses, Networks
from classique.server.limits import Limits


class Site:
    def __init__(self, node: Node, limits: Limits, metrics_from: Networks = ()) -> None:
        self.node, self.limits, self.metrics_from = node, limits, metrics_from
        self.loop = asyncio.get_running_loop()
        self.unready: set[Any] = set()
        """The writers that cannot be written to directly just now."""
        self.restore = RestoreWatch(node.redis)
        self.addresses = Addresses(limits)
        self.requests, self.chat = limits.pace("requests"), limits.pace("chat")
