"""What every part of a node's lobby works with."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from classique.engine.referee.match import Match
from classique.lobby.clock.heartbeat import Heartbeat
from classique.lobby.metrics import Metrics
from classique.lobby.redis.channels import Channels
from classique.lobby.redis.client import RedisClient
from classique.lobby.tasks import Tasks
from classique.protocol import USUAL_NAME
from classique.protocol.notices import Notice

Push = Callable[[str, Notice, Match], Awaitable[None]]
"""Passes a room's notice on to a player's devices. It is done once the message is stored."""


@dataclass(frozen=True)
class Policy:
    away_ms: int = 60_000
    """How long a player may be away from a timed game before it can be claimed."""
    paced: bool = True
    """Whether offers, invitations and guesses at a password are limited."""
    replicas: int = 0
    """How many of Redis's replicas must have a write before it is shown."""
    archive_after_ms: int = 3_600_000
    """How long a finished game stays in Redis, if there is a database."""
    push_hosts: tuple[str, ...] = ()
    """Where push messages may be sent."""
    name: str = USUAL_NAME
    """The site's."""
    language: str | None = None
    """The site's, if its operator has named one."""
    members_only: bool = False
    review_after_ms: int = 0
    """How long after its end an idle node reviews a member's game unasked. 0 is never."""


@dataclass(frozen=True)
class Services:
    node: str
    redis: RedisClient
    channels: Channels
    heartbeat: Heartbeat
    tasks: Tasks
    policy: Policy
    metrics: Metrics
    watches: Callable[[str, str], bool]
    """Whether a player follows a stream, on a connection to this node."""
    push: Push
