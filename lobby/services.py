"""What every part of a node's lobby works with."""

from dataclasses import dataclass

from classique.lobby.background import Background
from classique.lobby.heartbeat import Heartbeat
from classique.lobby.store.channels import Channels
from classique.lobby.store.link import Link


@dataclass(frozen=True)
class Services:
    node: str
    link: Link
    channels: Channels
    heartbeat: Heartbeat
    background: Background
